// Between a progress file and what is on this device.
import type { Archive } from '../../services/progress/archive.js';
import { betterOf, type ProblemProgress } from '../../services/progress/problem-progress.js';
import type { ProgressStore } from '../../services/progress/progress-store.js';
import type { SnapshotFormat } from '../../services/storage/snapshot.js';
import type { Drafts } from '../feature.js';

export interface Device {
  /** All that it can hold work for. */
  ids: string[];
  progress: ProgressStore;
  /** An embed has none. */
  drafts: Drafts | undefined;
}

const isUsed = ({ code, outputs, hints, submission }: ProblemProgress) =>
  submission || hints > 0 || Object.keys({ ...code, ...outputs }).length > 0;

export function collectWork({ ids, progress, drafts }: Device): Archive {
  const all = ids.map((id) => [id, progress.get(id)] as const);
  return {
    programs: Object.fromEntries(all.filter(([, each]) => isUsed(each))),
    drafts: drafts?.all() ?? {},
  };
}

/** The problems for which both hold a text, and not the same one. */
export function findConflicts(file: Archive, device: Archive, format: SnapshotFormat): string[] {
  const differ = (ours: Record<string, string>, theirs: Record<string, string> = {}) =>
    Object.entries(ours).some(([key, text]) => text && (theirs[key] ?? text) !== text);
  const programs = Object.entries(device.programs).filter(
    ([id, { code, outputs }]) =>
      differ(code, file.programs[id]?.code) || differ(outputs, file.programs[id]?.outputs),
  );
  const drafts = Object.entries(device.drafts).filter(
    ([id, draft]) => !format.isSameWork(draft, file.drafts[id] ?? draft),
  );
  return [...new Set([...programs, ...drafts].map(([id]) => id))];
}

function mergeProgress(loser: ProblemProgress, winner: ProblemProgress): ProblemProgress {
  const submission = winner.submission
    ? betterOf(loser.submission, winner.submission)
    : loser.submission;
  return {
    code: { ...loser.code, ...winner.code },
    outputs: { ...loser.outputs, ...winner.outputs },
    hints: Math.max(loser.hints, winner.hints),
    earlier: (loser.earlier ?? winner.earlier) && { ...loser.earlier, ...winner.earlier },
    submission,
  };
}

/** `winner` settles the conflicts. Progress is never lost: the better result stays. */
export function merge(file: Archive, { ids, progress, drafts }: Device, winner: 'file' | 'device') {
  for (const id of ids) {
    const [ours, theirs] = [progress.get(id), file.programs[id]];
    if (!theirs) continue;
    progress.save(
      id,
      winner === 'file' ? mergeProgress(ours, theirs) : mergeProgress(theirs, ours),
    );
  }
  const ours = drafts?.all() ?? {};
  for (const draft of Object.values(file.drafts)) {
    if (ids.includes(draft.problem) && (winner === 'file' || !ours[draft.problem]))
      drafts?.replace(draft);
  }
}
