// A problem's state as plain data, and what to ask the core for it.
import type { ProblemRequest, ProblemView } from '../../../wasm/page-types.js';
import type { Message, Scene } from '../../../wasm/types.js';
import type { Source } from '../runner/languages/index.js';
import type { ProblemWork } from '../storage/snapshot.js';
import type { BoardData } from './board-state.js';

/** Whose output the board shows: the core's, a pasted one, one drawn on the board, or a program's. */
export type Subject = 'answer' | 'attempt' | 'sketch' | 'program';

export type OutputJudgement = NonNullable<ProblemView['judgement']>;

export interface ProblemData extends BoardData {
  subject: Subject;
  /** The last that was found, with the request for it. It stays while the input is broken. */
  solution: (NonNullable<ProblemView['solution']> & { request: ProblemRequest }) | undefined;
  /** A slow problem's input drawn alone, until its solution comes. */
  outline: (NonNullable<ProblemView['outline']> & { input: string }) | undefined;
  judgement: OutputJudgement | undefined;
  statistic: Message | undefined;
  /** False while the attempt is being typed in an exercise, and is not to be judged yet. */
  isSubmitted: boolean;
  /** Whether the board steps through the algorithm, in place of showing its answer. */
  isTracing: boolean;
  /** What a program printed, and for which input. */
  printed: { input: string; output: string } | undefined;
  /** Code from a link or a host, which the editor shows in place of the student's draft. */
  sharedCode: Source | undefined;
}

export const initialData = (subject: Subject, sharedCode: Source | undefined): ProblemData => ({
  subject,
  error: undefined,
  pointed: undefined,
  solution: undefined,
  outline: undefined,
  judgement: undefined,
  statistic: undefined,
  isSubmitted: true,
  isTracing: false,
  printed: undefined,
  sharedCode,
});

/** The outline under the last answer's heat map, if that has the same size. */
export function withLastHeat(outline: Scene, last: Scene | undefined): Scene {
  const [board, old] = [outline.board, last?.board];
  const isSameSize = board && old?.rows === board.rows && old.columns === board.columns;
  return isSameSize ? { ...outline, board: { ...board, heat: old.heat } } : outline;
}

function outputToCheck(work: ProblemWork, { subject, isSubmitted, printed }: ProblemData) {
  if (subject === 'sketch') return work.sketch;
  if (subject === 'program' && printed?.input === work.input) return printed.output;
  return subject === 'attempt' && isSubmitted && work.attempt.trim() ? work.attempt : undefined;
}

export const requestFor = (
  problem: string,
  work: ProblemWork,
  data: ProblemData,
  concealed: boolean,
): ProblemRequest => ({
  problem,
  input: work.input,
  part: work.part,
  output: outputToCheck(work, data),
  isSketch: data.subject === 'sketch',
  trace: data.isTracing,
  concealed,
});
