/** The program in one cell of the class table. */
export interface ComparedProgram {
  /** As the table shows it. */
  student: string;
  /** The id as this student had it. With personal variants, one column has several. */
  problem: string;
  /** A language's id, or for any other language the source file's name, if that is known. */
  language: string;
  code: string;
}

/** Whose program this one equals, but for spacing, comments and names. */
export interface Similarity {
  isModel: boolean;
  classmates: string[];
}
