// The one order of the course, and where a student goes next in it.
import type { ProblemInfo, Unit } from '../../../wasm/types.js';

/** The warm-ups are optional, so they come last and no other problem leads to them. */
export const UNITS = ['scan', 'ships', 'row', 'large', 'bot', 'warm-up'] as const satisfies Unit[];

export const inCourseOrder = (problems: readonly ProblemInfo[]) =>
  [...problems].sort(
    (a, b) => UNITS.indexOf(a.unit) - UNITS.indexOf(b.unit) || a.difficulty - b.difficulty,
  );

/** The first wanted problem after `current`, going round to the start. */
export function nextInOrder(
  ordered: readonly ProblemInfo[],
  current: string | undefined,
  isWanted: (info: ProblemInfo) => boolean,
): ProblemInfo | undefined {
  const index = ordered.findIndex(({ id }) => id === current);
  return [...ordered.slice(index + 1), ...ordered.slice(0, Math.max(index, 0))].find(isWanted);
}

/** The course's next problem that is not passed. */
export function nextProblem(
  problems: readonly ProblemInfo[],
  current: string | undefined,
  isPassed: (id: string) => boolean,
): ProblemInfo | undefined {
  const isInWarmUps = problems.some(({ id, warmUp }) => id === current && warmUp);
  const isWanted = ({ id, warmUp }: ProblemInfo) => !isPassed(id) && (isInWarmUps || !warmUp);
  return nextInOrder(inCourseOrder(problems), current, isWanted);
}
