// Made by the build; vite.config.ts says how.

declare module '#problems' {
  type Texts = Record<import('./lib/translator.js').Locale, Record<string, string>>;
  export interface ProblemFiles {
    texts: Texts;
    /** By file name, such as `model.py`. */
    programs: Record<string, string>;
  }
  const catalogue: Record<string, { card: Texts; load(): Promise<{ default: ProblemFiles }> }>;
  export default catalogue;
}

declare module '#core-texts' {
  const templates: Record<string, string>;
  export default templates;
}

declare module '#editor' {
  export const loadEditor: typeof import('./ui/editor/load-module.js').loadEditor;
}
