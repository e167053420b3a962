import { signal } from '@preact/signals-core';
import { nothing } from 'lit';
import { download, shortName } from '../../lib/files.js';
import { Translator } from '../../lib/translator.js';
import { nameKey } from '../../services/assignment/personal.js';
import { openingScene } from '../../services/core/queries.js';
import { type Archive, readArchive, writeArchive } from '../../services/progress/archive.js';
import { nextProblem } from '../../services/progress/course-order.js';
import { hasWork } from '../../services/progress/problem-progress.js';
import { button } from '../../ui/widgets/controls.js';
import type { FeatureContext } from '../feature.js';
import { createAssignmentPage } from './assignment-page.js';
import { type CourseProps, coursePage, courseView } from './course-view.js';
import { createHandIn } from './hand-in.js';
import { restoreVersion, versionsOnOffer } from './history.js';
import { collectWork, type Device, findConflicts, merge, type Side } from './merge.js';
import { newStudentView, progressView } from './progress-view.js';
import { resultOf, titleOf, totalsOf } from './results.js';
import { conflictsView, historyView } from './versions-view.js';

export { default as styles } from './course.css?inline';

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

const TEACHER_KINDS = ['class', 'assignment'] as const;

export function create(context: FeatureContext) {
  const { app, core, overlays, snapshotFormat } = context;
  const { progress, notices } = app;
  const query = signal('');
  const openHandIn = createHandIn(context);
  const assignmentPage = createAssignmentPage(context, { openHandIn, openNewStudent });

  const device = (): Device => ({
    ids: app.boardIds,
    canHold: (id) => app.isBoardId(id),
    progress,
    drafts: context.page?.drafts,
    snapshotFormat,
  });
  const exportProgress = () =>
    download(writeArchive(collectWork(device())), 'seabattle-progress.json');

  const isStored = () =>
    app.options.remember &&
    !progress.isUnsaved &&
    !app.history.isUnsaved &&
    !context.page?.drafts.isUnsaved;

  /** The name in a hand-in whose variants are not this student's, and so stay out of view. */
  function otherNameIn({ assignment, student }: Archive): string | undefined {
    const { current } = app.assignment;
    if (!assignment?.personal || !current?.assignment.personal || !student) return undefined;
    return nameKey(student) === nameKey(current.student ?? '') ? undefined : student;
  }

  function importArchive(archive: Archive, winner: Side): void {
    merge(archive, device(), winner);
    overlays.closeDialog();
    const name = otherNameIn(archive);
    if (name) notices.set('import', { text: { key: 'import.other-name', args: { name } } });
    else if (isStored()) overlays.showToast('progress.imported');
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
      conflictsView(context.t, {
        conflicts,
        snapshots: snapshotFormat,
        titleOf: (id) => titleOf(context.t, app, id),
        onChoose,
      });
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
    totals: totalsOf(app),
    hasAutofocus: false,
    resultOf: (id) => resultOf(app, id),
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
    if (app.assignment.current) return assignmentPage.view(app.assignment.current);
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
        totals: totalsOf(app),
        isStored: isStored(),
        onExport: exportProgress,
        onImport: importProgress,
      });
    overlays.openDialog({ name: 'progress', title: 'menu.progress', render });
  }

  function openNewStudent(): void {
    const hasTeacherData = TEACHER_KINDS.some((kind) => app.storage.ids({ kind }).length > 0);
    const render = () =>
      newStudentView(context.t, {
        hasTeacherData,
        hasPuzzles: app.storage.ids({ kind: 'puzzle' }).length > 0,
        onExport: exportProgress,
        onErase: () => context.page?.eraseWork(),
      });
    overlays.openDialog({ name: 'new-student', title: 'menu.new-student', render });
  }

  return {
    tab: { columns },
    assignmentEntrance: assignmentPage.entrance,
    openPicker,
    openProgress,
    openHistory,
    openHandIn,
    openNewStudent,
    importProgress,
  };
}
