// Where `import()` needs CORS, the editor comes as a classic script from beside our own.
import type { CreateEditor } from './types.js';

export const loadEditor = (scriptUrl: string | undefined): Promise<CreateEditor> =>
  new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.src = new URL('editor.js', scriptUrl).href;
    script.addEventListener('editor', (event) => resolve((event as CustomEvent).detail));
    script.onload = script.onerror = () => {
      script.remove();
      reject(new Error('editor.js gave no editor'));
    };
    document.head.append(script);
  });
