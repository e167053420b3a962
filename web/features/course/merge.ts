// Between an archive and what is on this device.

import type { Archive } from '../../services/progress/archive.js';
import { betterOf, type Notebook } from '../../services/progress/progress-store.js';
import type { Workbench } from '../../services/state/app-state.js';
import { isSameWork } from '../../services/storage/snapshot.js';
import type { Shell } from '../feature.js';
import { LAB } from '../lab/work.js';

const isUsed = ({ code, outputs, hints, submission }: Notebook) =>
  submission || hints > 0 || Object.keys({ ...code, ...outputs }).length > 0;

export function gather({ problems, shelf }: Workbench, shell: Shell | undefined): Archive {
  const notebooks = problems.map(({ id }) => [id, shelf.get(id)] as const);
  return {
    programs: Object.fromEntries(notebooks.filter(([, notebook]) => isUsed(notebook))),
    drafts: shell?.drafts() ?? {},
  };
}

/** The problems for which both hold a text, and not the same one. */
export function findClashes(file: Archive, device: Archive): string[] {
  const differ = (ours: Record<string, string>, theirs: Record<string, string> = {}) =>
    Object.entries(ours).some(([key, text]) => text && (theirs[key] ?? text) !== text);
  const programs = Object.entries(device.programs).filter(
    ([id, { code, outputs }]) =>
      differ(code, file.programs[id]?.code) || differ(outputs, file.programs[id]?.outputs),
  );
  const drafts = Object.entries(device.drafts).filter(
    ([id, draft]) => !isSameWork(draft, file.drafts[id] ?? draft),
  );
  return [...new Set([...programs, ...drafts].map(([id]) => id))];
}

/** `winner` settles the clashes. Progress is never lost: the better result stays. */
export function merge(
  file: Archive,
  bench: Workbench,
  shell: Shell | undefined,
  winner: 'file' | 'device',
): void {
  const { problems, shelf } = bench;
  for (const { id } of problems) {
    const [ours, theirs] = [shelf.get(id), file.programs[id]];
    if (!theirs) continue;
    const [weak, strong] = winner === 'file' ? [ours, theirs] : [theirs, ours];
    const submission = strong.submission
      ? betterOf(weak.submission, strong.submission)
      : weak.submission;
    shelf.put(id, {
      code: { ...weak.code, ...strong.code },
      ...((weak.earlier ?? strong.earlier) && { earlier: { ...weak.earlier, ...strong.earlier } }),
      outputs: { ...weak.outputs, ...strong.outputs },
      hints: Math.max(ours.hints, theirs.hints),
      ...(submission && { submission }),
    });
  }
  const ours = shell?.drafts() ?? {};
  for (const draft of Object.values(file.drafts)) {
    const isKnown = draft.problem === LAB || problems.some(({ id }) => id === draft.problem);
    if (isKnown && (winner === 'file' || !ours[draft.problem])) shell?.replaceDraft(draft);
  }
}
