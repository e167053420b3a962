import type { CreateEditor } from './types.js';

export const loadEditor = async (_scriptUrl: string | undefined): Promise<CreateEditor> =>
  (await import('./codemirror.js')).createEditor;
