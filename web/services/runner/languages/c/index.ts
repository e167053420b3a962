import { cpp } from '../cpp/index.js';
import type { Language } from '../language.js';

/** C has the compiler, the download and the editor's grammar of C++. */
export const c = { ...cpp, id: 'c', name: 'C', extensions: ['c'] } as const satisfies Language;
