// The one order of the course, and where a student goes next in it.
import type { ProblemInfo, Unit } from '../../../wasm/types.js';

/** The warm-ups are optional, so they come last and no other problem leads to them. */
export const UNITS = ['scan', 'ships', 'row', 'large', 'bot', 'warm-up'] as const satisfies Unit[];

export const inCourseOrder = (problems: readonly ProblemInfo[]) =>
  [...problems].sort(
    (a, b) => UNITS.indexOf(a.unit) - UNITS.indexOf(b.unit) || a.difficulty - b.difficulty,
  );

/** The first problem after `current` that is not passed, going round to the start. */
export function nextProblem(
  problems: readonly ProblemInfo[],
  current: string | undefined,
  isPassed: (id: string) => boolean,
): ProblemInfo | undefined {
  const ordered = inCourseOrder(problems);
  const index = ordered.findIndex(({ id }) => id === current);
  const isInWarmUps = ordered[index]?.warmUp ?? false;
  return [...ordered.slice(index + 1), ...ordered.slice(0, Math.max(index, 0))].find(
    ({ id, warmUp }) => !isPassed(id) && (isInWarmUps || !warmUp),
  );
}
