// One student's result on one problem: the best of their attempts, and what is still unknown.
import {
  FULL_POINTS,
  pointsOf,
  type Submission,
} from '../../../services/progress/problem-progress.js';
import { type Attempt, isJudgeable, type Judgeable } from './attempts.js';
import { isUndecided } from './mark.js';

/** `entered` points are the teacher's own, for work that the page cannot judge. */
export type Trust = 'verified' | 'reported' | 'entered';

/** Why the points may yet be higher. */
export type Pending =
  'waiting' | 'name' | 'other-rules' | 'limit' | 'unrunnable' | 'other-variant' | 'pasted';

export interface CellWork {
  /** The column's id, and the id that this student has to solve. */
  column: string;
  problem: string;
  /** The earliest file's come first. */
  attempts: Attempt[];
  hints: number;
  editorial: boolean;
  /** An id other than `problem` that the work was done for. */
  otherId: string | undefined;
  /** Why a program may have been written for other rules than `problem`'s. */
  doubt: Extract<Pending, 'name' | 'other-rules'> | undefined;
  /** The points that the student's own page gave a program. */
  claimed: number | undefined;
  entered: number | undefined;
}

export interface Cell extends CellWork {
  /** The attempt that counts, or else the first. */
  shown: Attempt;
  points: number | undefined;
  trust: Trust;
  pending: Pending | undefined;
  /** What is left to judge. Nothing is, once a program has full points. */
  waiting: Judgeable[];
}

/** A results file for other tests, such as a classmate's, earns none. */
export function pointsOfAttempt(attempt: Attempt, problem: string): number | undefined {
  if (attempt.kind !== 'output-file') return attempt.mark?.points;
  return attempt.problem === problem ? pointsOf(attempt.submission) : undefined;
}

/** Of equals, a verified one counts, then one that is OK, and then the earliest. */
function bestOf({ attempts, problem }: CellWork): Attempt | undefined {
  const scored = attempts.filter((each) => pointsOfAttempt(each, problem) !== undefined);
  const lead = (a: Attempt, b: Attempt) =>
    (pointsOfAttempt(b, problem) ?? 0) - (pointsOfAttempt(a, problem) ?? 0) ||
    Number(b.kind === 'program') - Number(a.kind === 'program') ||
    Number(b.mark?.verdict === 'OK') - Number(a.mark?.verdict === 'OK');
  return scored.sort(lead)[0];
}

function pendingOf(
  { attempts, problem, doubt }: CellWork,
  points: number | undefined,
): Pending | undefined {
  const has = (kind: Attempt['kind'], test = (_: Attempt): unknown => true) =>
    attempts.some((each) => each.kind === kind && test(each));
  if (attempts.some((each) => isJudgeable(each) && !each.mark)) return 'waiting';
  if (doubt && has('program')) return doubt;
  if (has('program', ({ mark }) => mark && isUndecided(mark))) return 'limit';
  // A results file stands for the source and the pasted outputs beside it.
  if (has('output-file', (each) => pointsOfAttempt(each, problem) !== undefined)) return undefined;
  if (has('unrunnable')) return 'unrunnable';
  const claimsMore = (each: Attempt) =>
    each.kind === 'output-file' && pointsOf(each.submission) > (points ?? -1);
  if (attempts.some(claimsMore)) return 'other-variant';
  const mayBeRight = ({ mark }: Attempt) => mark?.verdict === 'OK' || points === undefined;
  return has('pasted', mayBeRight) ? 'pasted' : undefined;
}

/** Undefined where nothing was handed in. */
export function cellOf(work: CellWork): Cell | undefined {
  const shown = bestOf(work) ?? work.attempts[0];
  if (!shown) return undefined;
  const points = pointsOfAttempt(shown, work.problem);
  const trust = shown.kind === 'program' ? 'verified' : 'reported';
  const isFull = points === FULL_POINTS;
  const unmarked = work.attempts.filter(isJudgeable).filter(({ mark }) => !mark);
  const waiting = isFull && trust === 'verified' ? [] : unmarked;
  const pending = isFull ? undefined : pendingOf(work, points);
  // A later file that the page can judge in full takes the place of the teacher's points.
  return pending && work.entered !== undefined
    ? { ...work, shown, waiting, points: work.entered, trust: 'entered', pending: undefined }
    : { ...work, shown, waiting, points, trust, pending };
}

/** The cell as `countSolved` takes it. */
export function submissionOf({ shown, trust, points }: Cell): Submission | undefined {
  if (trust === 'entered') {
    const verdict = points === FULL_POINTS ? 'OK' : 'WA';
    return { coding: 'other', code: '', verdict, outputFile: {} };
  }
  if (shown.kind === 'output-file') return points === undefined ? undefined : shown.submission;
  const verdict = shown.mark?.verdict ?? '?';
  return shown.kind === 'program' && verdict !== '?' ? { ...shown.source, verdict } : undefined;
}
