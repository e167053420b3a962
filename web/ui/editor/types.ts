import type { Runtime } from '../../services/runner/types.js';

export interface EditorSetup {
  language: Runtime;
  label: string;
  text: string;
  /** With none, the text cannot be changed. */
  typed: ((text: string) => void) | undefined;
}

/** What to point out in the text. */
export interface Flags {
  /** Counted from 1. */
  lines: number[];
  /** The offsets of single characters. */
  characters: number[];
}

export interface Editor {
  show(text: string, flags: Flags): void;
  goTo(line: number, column: number): void;
  destroy(): void;
}

export type CreateEditor = (parent: HTMLElement, setup: EditorSetup) => Editor;
