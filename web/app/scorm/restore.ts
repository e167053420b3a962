// Merges the work that the LMS has kept with the same student's work in this browser.
import { mergeProgress } from '../../services/progress/merge.js';
import { lacksProgram } from '../../services/progress/problem-progress.js';
import type { ProgressStore } from '../../services/progress/progress-store.js';
import type { SuspendData } from './suspend-data.js';

/**
 * Where two texts differ, that of the browser which saved last wins, and the other goes to the
 * history. Returns the problems with a program that did not fit and is not here.
 */
export function restoreWork(progress: ProgressStore, data: SuspendData, browser: string): string[] {
  const isOurs = data.browser === browser;
  for (const [id, saved] of Object.entries(data.programs)) {
    const local = progress.get(id);
    const [winner, loser] = isOurs ? [local, saved] : [saved, local];
    progress.applyMerge(id, mergeProgress(id, winner, loser));
  }
  return Object.keys(data.programs).filter(
    (id) => (!isOurs && data.omitted.includes(id)) || lacksProgram(progress.get(id).submission),
  );
}
