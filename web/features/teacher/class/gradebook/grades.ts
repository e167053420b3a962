// What the class table gives the gradebook's file.

export const SEPARATORS = ['comma', 'semicolon', 'tab'] as const;
export type Separator = (typeof SEPARATORS)[number];

/** One student's work on one problem. */
export interface Grade {
  /** From 0 to 100. Undefined while it is not judged. */
  points: number | undefined;
  basis: 'verified' | 'entered' | 'self-reported';
  /** The part of the points that does not rest on the student's word. */
  verified: number;
  hints: number;
  editorial: boolean;
}

/** One student. */
export interface GradeRow {
  name: string;
  /** Both from the roster. */
  id?: string | undefined;
  email?: string | undefined;
  /** In ISO form, by the student's clock. */
  handedIn?: string | undefined;
  /** Undefined if there is no due date, or no time of handing in. */
  isLate?: boolean | undefined;
  /** One for each problem. Undefined where nothing was handed in. */
  grades: (Grade | undefined)[];
}

export interface GradeSheet {
  /** The assignment's, for the file's name. */
  title?: string | undefined;
  /** The titles of the problems' columns. */
  problems: string[];
  rows: GradeRow[];
}
