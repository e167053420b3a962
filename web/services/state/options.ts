// The element's attributes and the parameters of the pages' addresses are the same options.
import type { Coding } from '../runner/languages/index.js';

export const THEMES = ['auto', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export interface Options {
  /** The problem to open. */
  problem: string | undefined;
  /** The problems on offer. If undefined, all are. */
  problems: string[] | undefined;
  /** The features' own boards that are on offer beside the problems. */
  boards: string[];
  /** The tab that the options call for. If undefined, a link or a draft decides. */
  tab: string | undefined;
  lang: string | undefined;
  theme: Theme;
  panels: ReadonlySet<string>;
  readonly: boolean;
  exercise: boolean;
  /** What the exercise asks for. If undefined, an answer if an input is set, or else a program. */
  task: 'answer' | 'program' | undefined;
  coding: Coding | undefined;
  /** Whether programs and progress are kept in localStorage. */
  remember: boolean;
}
