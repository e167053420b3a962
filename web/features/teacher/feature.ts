import { signal } from '@preact/signals-core';
import { Translator } from '../../lib/translator.js';
import { inCourseOrder } from '../../services/progress/course-order.js';
import { filesOf } from '../../services/texts/problem-files.js';
import { refusalView } from '../../ui/widgets/refusal.js';
import type { FeatureContext } from '../feature.js';
import { assignmentStyles, createAssignmentSection } from './assignment/assignment-section.js';
import { classStyles, createClassSection } from './class/class-section.js';
import { type EmbedChoice, embedView } from './embed-view.js';
import { embeddedWork } from './embedded-work.js';
import { createExportDialog, exportStyles } from './export-dialog.js';
import formStyles from './form.css?inline';
import { createScormDialog, scormStyles } from './scorm/scorm-dialog.js';
import teacherStyles from './teacher.css?inline';
import { type Tool, teacherView } from './teacher-view.js';
import { variantStyles, variantTools } from './variants/variant-tools.js';

export const styles = [
  teacherStyles,
  formStyles,
  assignmentStyles,
  scormStyles,
  classStyles,
  variantStyles,
  exportStyles,
].join('');

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

export function create(context: FeatureContext) {
  const { app, overlays } = context;
  const classSection = createClassSection(context);
  const embedChoice = signal<EmbedChoice>({ route: 'iframe', layout: 'full' });

  const variants = variantTools(context);
  const exportDialog = createExportDialog(context);
  const scorm = createScormDialog(context);
  const assignments = createAssignmentSection(context, {
    problemIds,
    makeVariant: variants.openMaker,
    scorm,
  });

  const showBoard = () => app.showTab(app.openProblem ? 'problem' : app.state.boardTab);

  async function openEmbed(): Promise<void> {
    const work = await embeddedWork(app);
    const { puzzle: packed } = await context.sharedOptionsOf('puzzle');
    if (app.state.previousTab === 'puzzle')
      embedChoice.value = { ...embedChoice.value, layout: 'puzzle' };
    const render = () =>
      work
        ? embedView(context.t, {
            site: context.siteUrl ?? '',
            settings: { ...work, theme: app.options.theme },
            info: app.openProblem?.info,
            puzzles: app.offers('puzzle') ? { packed } : undefined,
            choice: embedChoice.value,
            onChoose(change) {
              embedChoice.value = { ...embedChoice.value, ...change };
            },
            onCopy: overlays.copy,
          })
        : refusalView(context.t, { key: 'link.too-long' });
    overlays.openDialog({ name: 'embed', title: 'embed.title', render });
  }

  async function project(): Promise<void> {
    await showBoard();
    context.openProjector();
  }

  async function printStatement(id: string): Promise<void> {
    await filesOf(id)?.load();
    await showBoard();
    // The statement is rendered first.
    setTimeout(print);
  }

  /** What can be done with the chosen problem. An unsolved exercise gives no answers away. */
  function tools(): Partial<Record<Tool, () => unknown>> {
    const { page, siteUrl } = context;
    const id = app.openProblem?.id;
    return {
      projector: project,
      ...(id && page && { print: () => printStatement(id) }),
      ...(siteUrl && !page?.isSingleFile && !app.isConcealed && { embed: openEmbed }),
      ...(id && exportDialog.isOffered() && { export: () => exportDialog.open(id, problemIds()) }),
    };
  }

  function lessonUrl(): string | undefined {
    const { page, siteUrl, t } = context;
    if (!siteUrl || page?.isSingleFile) return undefined;
    return new URL(`lesson.html?lang=${t.locale}`, siteUrl).href;
  }

  /** The problems on offer, and then the variants that are on this device. */
  function problemIds(): string[] {
    const offered = inCourseOrder(app.offeredProblems).map(({ id }) => id);
    return [...new Set([...offered, ...app.problems.request(app.usedVariantIds)])];
  }

  function columns() {
    const chosen = app.state.board?.id ?? '';
    return teacherView(context.t, {
      boards: [...new Set([...problemIds(), ...app.options.boards, chosen])],
      chosen,
      commandProblem: app.openProblem?.id ?? 'last-boat',
      tools: tools(),
      makerButton: variants.makerButton(),
      variantBar: variants.bar(),
      assignments: assignments.isOffered() ? assignments.view() : undefined,
      classTable: classSection.view(),
      lessonUrl: lessonUrl(),
      opensNewTab: !context.page,
      onChoose: (id) => app.open(id, undefined, 'teacher'),
      onEdit: showBoard,
    });
  }

  function suspend(): void {
    classSection.stop();
    exportDialog.stop();
    scorm.stop();
  }

  return {
    tab: { columns },
    open: () => app.showTab('teacher'),
    addClassFiles: classSection.add,
    suspend,
  };
}
