// What a student's file holds for one problem.
import {
  outputsIn,
  type ProblemProgress,
  programsIn,
  type Submission,
} from '../../../services/progress/problem-progress.js';
import { languageOfFile, type Source } from '../../../services/runner/languages/index.js';
import type { ClassFile } from './class-store.js';
import type { Mark } from './mark.js';

export type Attempt = {
  file: ClassFile;
  /** Tells it from the file's other attempts. Stored marks refer to it. */
  place: string;
  /** Of a source file. */
  fileName?: string | undefined;
  mark?: Mark | undefined;
} & (
  | { kind: 'program'; source: Source }
  | { kind: 'pasted'; outputs: [input: string, output: string][] }
  /** `problem` is the id whose public tests the student ran. */
  | { kind: 'output-file'; submission: Submission; problem: string }
  /** In a language that the page does not have. */
  | { kind: 'unrunnable'; code: string }
);

/** What the teacher's page can judge. */
export type Judgeable = Extract<Attempt, { kind: 'program' | 'pasted' }>;

export const isJudgeable = (attempt: Attempt): attempt is Judgeable =>
  attempt.kind === 'program' || attempt.kind === 'pasted';

export function codeOf(attempt: Attempt): string {
  if (attempt.kind === 'program') return attempt.source.code;
  if (attempt.kind === 'output-file') return attempt.submission.code;
  return attempt.kind === 'unrunnable' ? attempt.code : '';
}

export function sourceAttempt(file: ClassFile, place: string, fileName: string, code: string) {
  const coding = languageOfFile(fileName);
  const attempt: Attempt = coding
    ? { kind: 'program', file, place, fileName, source: { coding, code } }
    : { kind: 'unrunnable', file, place, fileName, code };
  return attempt;
}

/** The submitted program comes first, and then the drafts. */
export function attemptsIn(file: ClassFile, problem: string, work: ProblemProgress): Attempt[] {
  const attempts = programsIn(work).map(
    (source, i): Attempt => ({ kind: 'program', file, place: `${problem} ${i}`, source }),
  );
  const { submission } = work;
  if (submission?.outputFile) {
    const [place, fileName] = [`${problem} outputs`, submission.outputFile.sourceName];
    const source = sourceAttempt(file, `${problem} source`, fileName ?? '', submission.code);
    if (source.kind === 'program' && submission.code.trim()) attempts.push(source);
    attempts.push({ kind: 'output-file', file, place, fileName, submission, problem });
  }
  const outputs = outputsIn(work);
  if (outputs.length > 0)
    attempts.push({ kind: 'pasted', file, place: `${problem} pasted`, outputs });
  return attempts;
}
