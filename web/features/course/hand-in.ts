// The file that a student sends to the teacher, and its dialog.
import { signal } from '@preact/signals-core';
import { download, safeFileStem } from '../../lib/files.js';
import type { Assignment } from '../../services/assignment/assignment.js';
import { writeArchive } from '../../services/progress/archive.js';
import {
  hasWork,
  lacksProgram,
  type ProblemProgress,
} from '../../services/progress/problem-progress.js';
import type { FeatureContext } from '../feature.js';
import { type HandInProps, handInView } from './hand-in-view.js';
import { collectPrograms } from './merge.js';
import { resultOf, scoreOf, titleOf } from './results.js';

/** Each part is cut on its own, so that a long name leaves room for the title. */
export function homeworkFileName(student: string, assignment?: Assignment): string {
  const parts = [`seabattle ${student}`, assignment?.title ?? ''].map(safeFileStem);
  // A file's name may take 255 bytes, and a letter up to three.
  const cut = assignment ? parts.map((part) => part.slice(0, 40)) : parts;
  return `${cut.filter(Boolean).join('_')}.json`;
}

/** A results file earns its points with no source, and a draft does not stand for a submission. */
const isMissing = (progress: ProblemProgress | undefined) =>
  !hasWork(progress) || (lacksProgram(progress.submission) && !progress.submission?.outputFile);

export function createHandIn(context: FeatureContext): () => void {
  const { app, overlays } = context;
  const typed = signal<string | undefined>(undefined);

  function props(): HandInProps {
    const { current, name } = app.assignment;
    const assignment = current?.assignment;
    const ids = current?.problems ?? app.boardIds;
    const programs = collectPrograms({ ids, progress: app.progress });
    const started = Object.keys(programs).filter(
      (id) => hasWork(programs[id]) || app.progress.points(id) > 0,
    );
    const givenName = app.options.student === undefined ? undefined : name;
    // The teacher's page works the variants out again from this very name.
    const fixedName = assignment?.personal ? current?.student : givenName;
    return {
      problems: app.problems.request(started).map((id) => ({
        title: titleOf(context.t, app, id),
        result: resultOf(app, id),
        isMissing: isMissing(programs[id]),
      })),
      assignment,
      score: scoreOf(app),
      now: Date.now(),
      name: fixedName ?? typed.value ?? name ?? '',
      isNameFixed: fixedName !== undefined,
      onName(text) {
        typed.value = text;
      },
      onSave(student) {
        const handedIn = new Date().toISOString();
        const file = writeArchive({ student, handedIn, assignment, programs, drafts: {} });
        download(file, homeworkFileName(student, assignment));
        overlays.showToast('hand-in.saved');
      },
    };
  }

  const render = () => handInView(context.t, props());
  return () => overlays.openDialog({ name: 'hand-in', title: 'menu.hand-in', render });
}
