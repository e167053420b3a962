import { signal } from '@preact/signals-core';
import { nothing } from 'lit';
import { download, shortName } from '../../lib/files.js';
import { Translator } from '../../lib/translator.js';
import { openingScene } from '../../services/core/queries.js';
import { type Archive, readArchive, writeArchive } from '../../services/progress/archive.js';
import { nextProblem } from '../../services/progress/course-order.js';
import { hasWork } from '../../services/progress/problem-progress.js';
import { button } from '../../ui/widgets/controls.js';
import type { FeatureContext } from '../feature.js';
import { type CourseProps, coursePage, courseView } from './course-view.js';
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
import { newStudentView, type ProblemResult, progressView } from './progress-view.js';
import { conflictsView, historyView } from './versions-view.js';

export { default as styles } from './course.css?inline';

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

export function create(context: FeatureContext) {
  const { app, core, overlays, snapshotFormat } = context;
  const { progress, notices } = app;
  const student = signal('');
  const query = signal('');

  const device = (): Device => ({
    ids: app.boardIds,
    canHold: (id) => app.isBoardId(id),
    progress,
    drafts: context.page?.drafts,
    snapshotFormat,
  });
  const totals = () => {
    // The warm-ups are optional, and count only where nothing else is on offer.
    const required = app.offeredProblems.filter(({ warmUp }) => !warmUp);
    const counted = required.length > 0 ? required : app.offeredProblems;
    return {
      solved: counted.filter(({ id }) => progress.isPassed(id)).length,
      problems: counted.length,
    };
  };
  const resultOf = (id: string): ProblemResult => ({
    standing: progress.standing(id),
    points: progress.points(id),
    hasStar: progress.hasStar(id),
    byHand: progress.solvedByHand(id).length,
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

  const courseProps = (onOpen: (id: string) => void): CourseProps => ({
    all: app.problems.stock,
    offered: app.offeredProblems,
    variants: app.options.problems ? [] : app.problems.request(app.usedVariantIds),
    current: app.state.problem?.id,
    query: query.value,
    totals: totals(),
    hasAutofocus: false,
    resultOf,
    sceneOf: (info) => openingScene(core, info, app.options.exercise),
    onSearch(text) {
      query.value = text;
    },
    onOpen(id) {
      query.value = '';
      onOpen(id);
    },
  });

  /** The last problem if it is begun and not passed, or else the first that is not passed. */
  function problemToContinue(): CourseProps['next'] {
    const isBegun = (id: string) =>
      hasWork(progress.get(id)) || progress.solvedByHand(id).length > 0;
    const last = app.state.problem;
    const next =
      last && isBegun(last.id) && !progress.isPassed(last.id)
        ? last
        : nextProblem(app.offeredProblems, undefined, (id) => progress.isPassed(id));
    const isStart = !app.offeredProblems.some(({ id }) => isBegun(id));
    return next && { id: next.id, isStart };
  }

  function columns() {
    const { t, page } = context;
    const props = { ...courseProps((id) => app.startProblem(id)), next: problemToContinue() };
    return coursePage(t, props, [
      app.offersPrograms ? button('flag', t.text('menu.progress'), openProgress) : nothing,
      app.offersPrograms ? button('send', t.text('menu.hand-in'), openHandIn) : nothing,
      page ? button('person', t.text('menu.new-student'), openNewStudent) : nothing,
    ]);
  }

  /** For an embed that offers several problems, but not the course. */
  function openPicker(): void {
    query.value = '';
    const onOpen = (id: string) => {
      void app.open(id);
      overlays.closeDialog();
    };
    const hasAutofocus = matchMedia('(hover: hover)').matches;
    const render = () => courseView(context.t, { ...courseProps(onOpen), hasAutofocus });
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
        problems: app.problems.request(started).map((id) => ({ id, result: resultOf(id) })),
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

  return {
    tab: { columns },
    openPicker,
    openProgress,
    openHistory,
    openHandIn,
    openNewStudent,
    importProgress,
  };
}
