import type { Assignment } from '../../../services/assignment/assignment.js';
import type { ProblemProgress } from '../../../services/progress/problem-progress.js';

/** A plain source file, whose problem the table finds from its name or asks the teacher for. */
export interface SourceFile {
  fileName: string;
  code: string;
}

/** What one student has sent: a hand-in, a folder of Moodle's zip, or source files. */
export interface StudentWork {
  /** Moodle's if there is one, or else the hand-in's, or else from the file's name. */
  name: string;
  /** The name in the hand-in, which seeded the student's variants. */
  typedName?: string | undefined;
  /** The number in the name of Moodle's folder. */
  participantId?: string | undefined;
  file: string;
  /** In ISO form, by the student's clock. */
  handedIn?: string | undefined;
  assignment?: Assignment | undefined;
  /** By the problem's id as the student had it. */
  programs: Record<string, ProblemProgress>;
  sources: SourceFile[];
}

/** Source and results files that came with no hand-in, and so name no student or assignment. */
export const isLoose = ({ typedName, programs }: Pick<StudentWork, 'typedName' | 'programs'>) =>
  typedName === undefined &&
  Object.values(programs).every(({ submission }) => submission?.outputFile);
