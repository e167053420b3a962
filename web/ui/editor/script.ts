// editor.js: hands the editor to the script element that asked for it, and so adds no global.
import { createEditor } from './codemirror.js';

document.currentScript?.dispatchEvent(new CustomEvent('editor', { detail: createEditor }));
