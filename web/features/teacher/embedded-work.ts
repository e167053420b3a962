import type { AppState } from '../../services/state/app-state.js';
import { LONGEST_LINK, toFragment } from '../../services/storage/link.js';

/** A longer input goes in the fragment, as servers refuse long addresses. */
const LONGEST_PLAIN_INPUT = 600;

export type EmbeddedWork = { problem: string } & ({ input: string } | { state: string });

/** The options that open the present work in an embed. Undefined if it is too large for a link. */
export async function embeddedWork(app: AppState): Promise<EmbeddedWork | undefined> {
  const { sharedSnapshot: snapshot, openProblem } = app;
  if (!snapshot) return undefined;
  const { problem, input, part } = snapshot;
  if (openProblem && input.length <= LONGEST_PLAIN_INPUT && part === 0) {
    return { problem, input: openProblem.displayed.input };
  }
  // The teacher's own attempt must not reach the students.
  const work = openProblem ? { problem, input, part } : { ...snapshot, step: 0 };
  const state = await toFragment(work, LONGEST_LINK);
  return state === undefined ? undefined : { problem, state };
}
