import { signal } from '@preact/signals-core';
import { download, shortName } from '../../lib/files.js';
import { Translator } from '../../lib/translator.js';
import { openingScene } from '../../services/core/queries.js';
import { type Archive, readArchive, writeArchive } from '../../services/progress/archive.js';
import { hasWork } from '../../services/progress/problem-progress.js';
import type { FeatureContext } from '../feature.js';
import { handInView, homeworkFileName } from './hand-in-view.js';
import { restoreVersion, versionsOnOffer } from './history.js';
import {
  collectPrograms,
  collectWork,
  type Device,
  findConflicts,
  merge,
  type Side,
} from './merge.js';
import { pickerView } from './picker-view.js';
import { newStudentView, progressView } from './progress-view.js';
import { conflictsView, historyView } from './versions-view.js';

export { default as styles } from './course.css?inline';

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

export function create(context: FeatureContext) {
  const { app, core, overlays, snapshotFormat } = context;
  const { progress, notices } = app;
  const student = signal('');

  const device = (): Device => ({
    ids: app.boardIds,
    progress,
    drafts: context.page?.drafts,
    snapshotFormat,
  });
  const totals = () => ({
    solved: app.offeredProblems.filter(({ id }) => progress.isPassed(id)).length,
    problems: app.offeredProblems.length,
  });
  const exportProgress = () =>
    download(writeArchive(collectWork(device())), 'seabattle-progress.json');

  const isStored = () =>
    app.options.remember &&
    !progress.isUnsaved &&
    !app.history.isUnsaved &&
    !context.page?.drafts.isUnsaved;

  function importArchive(archive: Archive, winner: Side): void {
    merge(archive, device(), winner);
    overlays.closeDialog();
    if (isStored()) overlays.showToast('progress.imported');
    else notices.set('import', { text: { key: 'import.unsaved' } });
  }

  async function importProgress(file: File): Promise<void> {
    const content = await readArchive(file, snapshotFormat);
    notices.dismiss('import');
    if ('fault' in content) {
      overlays.closeDialog();
      notices.set('import', { text: { key: content.fault, args: { name: shortName(file) } } });
      return;
    }
    const { archive } = content;
    const conflicts = findConflicts(archive, device());
    if (conflicts.length === 0) return importArchive(archive, 'file');
    const onChoose = (winner: Side) => importArchive(archive, winner);
    const render = () =>
      conflictsView(context.t, { conflicts, snapshots: snapshotFormat, onChoose });
    overlays.openDialog({ name: 'import', title: 'progress.import', render });
  }

  function openHistory(): void {
    const drafts = context.page?.drafts;
    const render = () =>
      historyView(context.t, {
        versions: versionsOnOffer(app, drafts),
        snapshots: snapshotFormat,
        onCopy: overlays.copy,
        onRestore(work) {
          overlays.closeDialog();
          return restoreVersion(app, drafts, work);
        },
      });
    overlays.openDialog({ name: 'history', title: 'menu.history', render });
  }

  function openPicker(): void {
    const query = signal('');
    const render = () =>
      pickerView(context.t, {
        all: app.state.problems,
        offered: app.offeredProblems,
        current: app.state.board?.id,
        query: query.value,
        totals: totals(),
        standingOf: (id) => progress.standing(id),
        sceneOf: (info) => openingScene(core, info, app.options.exercise),
        onSearch(text) {
          query.value = text;
        },
        onOpen(id) {
          void app.open(id);
          overlays.closeDialog();
        },
      });
    overlays.openDialog({ name: 'problems', title: 'picker.title', render });
  }

  function openProgress(): void {
    const render = () =>
      progressView(context.t, {
        totals: totals(),
        isStored: isStored(),
        onExport: exportProgress,
        onImport: importProgress,
      });
    overlays.openDialog({ name: 'progress', title: 'menu.progress', render });
  }

  function openHandIn(): void {
    const render = () => {
      const programs = collectPrograms(device());
      const started = Object.keys(programs).filter((id) => hasWork(programs[id]));
      return handInView(context.t, {
        problems: started.map((id) => ({ id, standing: progress.standing(id) })),
        name: student.value,
        onName(name) {
          student.value = name;
        },
        onSave(name) {
          const homework = { student: name, handedIn: new Date().toISOString() };
          download(writeArchive({ ...homework, programs, drafts: {} }), homeworkFileName(name));
          overlays.showToast('hand-in.saved');
        },
      });
    };
    overlays.openDialog({ name: 'hand-in', title: 'menu.hand-in', render });
  }

  function openNewStudent(): void {
    const render = () =>
      newStudentView(context.t, {
        onExport: exportProgress,
        onErase: () => context.page?.eraseWork(),
      });
    overlays.openDialog({ name: 'new-student', title: 'menu.new-student', render });
  }

  return { openPicker, openProgress, openHistory, openHandIn, openNewStudent, importProgress };
}
