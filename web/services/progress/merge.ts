// Combines two versions of one problem's progress: of two tabs, or of a file and this browser.
import { betterOf, type ProblemProgress } from './problem-progress.js';
import { TEXT_FIELDS, textAsWork, type Work } from './versions.js';

export interface Merged {
  progress: ProblemProgress;
  /** The texts that both sides have changed. `progress` holds the winner's. */
  conflicts: { winner: Work; loser: Work }[];
  /** All that `progress` leaves out, which belongs in the history. */
  replaced: Work[];
}

/** A three-way merge. With no common `base`, any two texts that differ are a conflict. */
export function mergeProgress(
  problem: string,
  winner: ProblemProgress,
  loser: ProblemProgress,
  base?: ProblemProgress,
): Merged {
  const progress = { ...winner, hints: Math.max(winner.hints, loser.hints) };
  if (loser.editorial) progress.editorial = true;
  if (loser.byHand) progress.byHand = [...new Set([...(winner.byHand ?? []), ...loser.byHand])];
  const conflicts: Merged['conflicts'] = [];
  for (const field of TEXT_FIELDS) {
    const texts = new Map(Object.entries(winner[field]));
    const original = new Map(Object.entries(base?.[field] ?? {}));
    for (const [key, lost] of Object.entries(loser[field])) {
      const won = texts.get(key) ?? '';
      if (lost === original.get(key) || lost === won) continue;
      if (won === original.get(key) || !won.trim()) texts.set(key, lost);
      else if (lost.trim()) {
        const asWork = (text: string) => textAsWork(problem, field, key, text);
        conflicts.push({ winner: asWork(won), loser: asWork(lost) });
      }
    }
    progress[field] = Object.fromEntries(texts);
  }

  const replaced = conflicts.map((conflict) => conflict.loser);
  if (loser.earlier) progress.earlier = { ...loser.earlier, ...winner.earlier };
  for (const [coding, code] of Object.entries(loser.earlier ?? {})) {
    if (code !== progress.earlier?.[coding])
      replaced.push({ problem, kind: 'program', coding, code });
  }

  // The later submission wins a tie, and a side that has not submitted since `base` is not later.
  const submissions = [loser.submission, winner.submission];
  if (base && winner.submission?.code === base.submission?.code) submissions.reverse();
  const [older, newer] = submissions;
  progress.submission = newer ? betterOf(older, newer) : older;
  for (const each of submissions) {
    if (each && each.code !== progress.submission?.code)
      replaced.push({ problem, kind: 'program', ...each });
  }
  return { progress, conflicts, replaced };
}
