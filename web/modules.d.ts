// Made by the build; vite.config.ts says how.

declare module '#problems' {
  type Locale = import('./lib/translator.js').Locale;
  type Texts = Record<Locale, Record<string, string>>;
  export interface ProgramFile {
    code: string;
    /** A model's line for each message of a trace, and for `answer`. Counted from 1. */
    stepLines: Record<string, number>;
  }
  export interface ProblemFiles {
    texts: Texts;
    /** By the language of the comments, and then by file name, such as `model.py`. */
    programs: Record<Locale, Record<string, ProgramFile>>;
  }
  const catalogue: Record<string, { card: Texts; load(): Promise<{ default: ProblemFiles }> }>;
  export default catalogue;
}

declare module '#package-sources' {
  const sources: import('../wasm/package-types.js').PackageSources;
  export default sources;
}

declare module '#variants' {
  type ProblemFiles = import('#problems').ProblemFiles;
  /** The templates of the statements with the core's messages, and each family's starters. */
  const templates: {
    texts: ProblemFiles['texts'];
    starters: Record<string, ProblemFiles['programs']>;
  };
  export default templates;
}

declare module '#variant-models' {
  /** By family. */
  const models: Record<string, import('#problems').ProblemFiles['programs']>;
  export default models;
}

declare module '#core-texts' {
  const templates: Record<string, string>;
  export default templates;
}

declare module '#secondary-texts' {
  export { default } from '#core-texts';
}

declare module '#editor' {
  export const loadEditor: typeof import('./ui/editor/load-module.js').loadEditor;
}
