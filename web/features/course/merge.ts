// Between a progress file and what is on this device.
import { batch } from '@preact/signals-core';
import type { Archive } from '../../services/progress/archive.js';
import { mergeProgress } from '../../services/progress/merge.js';
import type { ProblemProgress } from '../../services/progress/problem-progress.js';
import type { ProgressStore } from '../../services/progress/progress-store.js';
import type { Work } from '../../services/progress/versions.js';
import type { Snapshot, SnapshotFormat } from '../../services/storage/snapshot.js';
import type { Drafts } from '../feature.js';

export interface Device {
  /** All that it may have work for. */
  ids: string[];
  canHold(id: string): boolean;
  progress: ProgressStore;
  /** An embed has none. */
  drafts: Drafts | undefined;
  snapshotFormat: SnapshotFormat;
}

export type Side = 'file' | 'device';

/** One draft, program or output, which the two sides have in different versions. */
export type Conflict = Record<Side, Work>;

const isUsed = ({ code, outputs, hints, editorial, byHand, submission }: ProblemProgress) =>
  submission || byHand || editorial || hints > 0 || Object.keys({ ...code, ...outputs }).length > 0;

const asWork = (draft: Snapshot): Work => ({ problem: draft.problem, kind: 'draft', draft });

export function collectPrograms({
  ids,
  progress,
}: Pick<Device, 'ids' | 'progress'>): Archive['programs'] {
  const all = ids.map((id) => [id, progress.getFresh(id)] as const);
  return Object.fromEntries(all.filter(([, each]) => isUsed(each)));
}

export const collectWork = (device: Device): Archive => ({
  programs: collectPrograms(device),
  drafts: device.drafts?.all() ?? {},
  history: device.progress.history.all,
});

const programsOf = (file: Archive, { canHold }: Device) =>
  Object.entries(file.programs).filter(([id]) => canHold(id));

/** The file's drafts that are news to the device, each with the device's own if it has one. */
function draftsOf(file: Archive, { canHold, drafts, snapshotFormat }: Device) {
  const own = drafts?.all();
  return Object.values(file.drafts).flatMap((theirs) => {
    const ours = own?.[theirs.problem];
    const isKnown = ours && snapshotFormat.isSameWork(ours, theirs);
    return own && canHold(theirs.problem) && !isKnown ? { ours, theirs } : [];
  });
}

export function findConflicts(file: Archive, device: Device): Conflict[] {
  const texts = programsOf(file, device)
    .flatMap(([id, theirs]) => mergeProgress(id, device.progress.getFresh(id), theirs).conflicts)
    .map(({ winner, loser }) => ({ device: winner, file: loser }));
  const drafts = draftsOf(file, device).flatMap(({ ours, theirs }) =>
    ours ? { device: asWork(ours), file: asWork(theirs) } : [],
  );
  return [...texts, ...drafts];
}

/** `winner` settles the conflicts, and the other side of each goes to the history. */
export function merge(file: Archive, device: Device, winner: Side): void {
  const { progress, drafts } = device;
  batch(() => {
    for (const version of file.history ?? []) progress.history.add(version);
    for (const [id, theirs] of programsOf(file, device)) {
      const ours = progress.getFresh(id);
      const [won, lost] = winner === 'file' ? [theirs, ours] : [ours, theirs];
      progress.applyMerge(id, mergeProgress(id, won, lost));
    }
  });
  for (const { ours, theirs } of draftsOf(file, device)) {
    if (ours && winner === 'device') progress.history.keep(asWork(theirs));
    else drafts?.replace(theirs);
  }
}
