// The earlier versions of the open board's work, and bringing one back.
import { batch } from '@preact/signals-core';
import { tryParse } from '../../lib/schemas.js';
import type { Work } from '../../services/progress/versions.js';
import { sourceSchema } from '../../services/runner/languages/index.js';
import type { AppState } from '../../services/state/app-state.js';
import type { Drafts } from '../feature.js';

/** A program stored as `earlier` has no time. */
export type Listed = Work & { time?: number };

/** Only those that this page can bring back. */
export function versionsOnOffer(app: AppState, drafts: Drafts | undefined): Listed[] {
  const problem = app.state.board?.id ?? '';
  const earlier = Object.entries(app.progress.get(problem).earlier ?? {}).map(
    ([coding, code]): Work => ({ problem, kind: 'program', coding, code }),
  );
  return [...app.history.of(problem), ...earlier].filter(({ kind }) =>
    kind === 'draft' ? drafts && !app.options.exercise : app.offersPrograms,
  );
}

/** What it replaces goes to the history in turn. */
export async function restoreVersion(app: AppState, drafts: Drafts | undefined, work: Work) {
  if (work.kind === 'draft') return drafts?.replace(work.draft);
  batch(() => {
    if (work.kind === 'output') {
      app.progress.replaceText(work.problem, 'outputs', work.input, work.output);
      app.setCoding('other');
      return;
    }
    app.progress.replaceText(work.problem, 'code', work.coding, work.code);
    app.openProblem?.setSharedCode(undefined);
    app.setCoding(tryParse(sourceSchema, work)?.coding ?? app.coding);
  });
  await app.showTab('program');
}
