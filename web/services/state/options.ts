// The element's attributes and the parameters of the pages' addresses are the same options.
import type { Coding } from '../runner/languages/index.js';

export const THEMES = ['auto', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** The tabs that belong to no one problem. The board that was open waits behind them. */
const PLACES = ['course', 'play', 'puzzle', 'teacher'] as const;

/** The tabs that an embed has only if it names them. None shows the open board, or is in a draft. */
export const OPTIONAL_TABS = [...PLACES, 'by-hand'] as const;
export type OptionalTab = (typeof OPTIONAL_TABS)[number];

/** The options that hold a link's packed content, each with the tab that shows it. */
export const PACKED_OPTIONS = [
  { name: 'game', tab: 'play' },
  { name: 'puzzle', tab: 'puzzle' },
] as const;

export const isPlace = (tab: string) => PLACES.some((place) => place === tab);

export const isOptionalTab = (tab: string): tab is OptionalTab =>
  OPTIONAL_TABS.some((optional) => optional === tab);

export interface Options {
  /** The problem to open. */
  problem: string | undefined;
  /** The problems on offer. If undefined, all are. */
  problems: string[] | undefined;
  /** The features' own boards that are on offer beside the problems. */
  boards: string[];
  /** The tab that the options call for. If undefined, a link or a draft decides. */
  tab: string | undefined;
  /** The optional tabs that `tab` or `panels` names. */
  namedTabs: OptionalTab[];
  /** Whether `panels` is given, so that all else is left out. */
  hasPanelList: boolean;
  lang: string | undefined;
  theme: Theme;
  panels: ReadonlySet<string>;
  readonly: boolean;
  exercise: boolean;
  /** What the exercise asks for. If undefined, an answer if an input is set, or else a program. */
  task: 'answer' | 'program' | undefined;
  coding: Coding | undefined;
  /** A finished game to review, as its link holds it. */
  game: string | undefined;
  /** A solitaire puzzle, as its link holds it. */
  puzzle: string | undefined;
  /** An assignment, as its link holds it. Its problems are then the only ones. */
  assignment: string | undefined;
  /** The student's name, if the host gives it. */
  student: string | undefined;
  /** Whether programs, progress, puzzles and the game in play are kept in localStorage. */
  remember: boolean;
}
