/** How to highlight and indent a programming language. */
export interface Syntax {
  grammar: 'python' | 'cpp';
  indent: string;
}

export interface EditorSetup {
  syntax: Syntax;
  label: string;
  text: string;
  /** If undefined, the text cannot be changed. */
  onInput: ((text: string) => void) | undefined;
}

/** What to point out in the text. */
export interface Highlights {
  /** Counted from 1. */
  lines: number[];
  /** The offsets of single characters. */
  characters: number[];
  /** The line that a step-through has reached. It is kept in view. */
  currentLine?: number | undefined;
}

export interface Editor {
  show(text: string, highlights: Highlights): void;
  goTo(line: number, column: number): void;
  destroy(): void;
}

export type CreateEditor = (parent: HTMLElement, setup: EditorSetup) => Editor;
