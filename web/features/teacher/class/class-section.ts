// The class table, with the services and the dialogs that it needs.
import { effect } from '@preact/signals-core';
import { until } from '../../../lib/until.js';
import { Runtimes } from '../../../services/runner/runtimes.js';
import type { FeatureContext } from '../../feature.js';
import type { Cell } from './cell.js';
import ownStyles from './class.css?inline';
import { classView } from './class-view.js';
import { Classroom } from './classroom.js';
import detailsStyles from './details.css?inline';
import { entrantOf } from './entrants.js';
import { gradeSheet } from './grade-sheet.js';
import { createGradebookDialog, gradebookStyles } from './gradebook/gradebook-dialog.js';
import { fullName } from './labels.js';
import { createRosterDialog, rosterStyles } from './roster/roster-dialog.js';
import { openCell, openStudent } from './row-dialogs.js';
import type { Row } from './rows.js';
import { SimilarCells } from './similar-cells.js';
import { similarityText } from './similarity/similarity.js';
import tableStyles from './table.css?inline';
import { createTournament, tournamentStyles } from './tournament/tournament-dialog.js';

export const classStyles =
  ownStyles + tableStyles + detailsStyles + rosterStyles + gradebookStyles + tournamentStyles;

export function createClassSection(context: FeatureContext) {
  const { app, core, overlays, root, snapshotFormat } = context;
  const runtimes = Runtimes.of(root, context.siteUrl ?? context.scriptUrl);
  const { compile, downloads } = runtimes;
  const classroom = new Classroom(app.storage, app.problems, { core, compile, snapshotFormat });
  const { store, judge } = classroom;

  const roster = createRosterDialog(context, {
    roster: () => store.settings.roster,
    onApply: (changed) => store.changeSettings({ roster: changed }),
  });
  const gradebook = createGradebookDialog(context, {
    sheet() {
      const { chosen, rows } = classroom;
      return chosen
        ? gradeSheet(context.t, chosen.sheet, chosen.columns, rows)
        : { problems: [], rows: [] };
    },
    separator: () => store.settings.separator,
    onSeparator: (separator) => store.changeSettings({ separator }),
  });

  const similar = new SimilarCells(core, app.problems);
  const entrants = () =>
    classroom.rows.map((row, _, rows) => entrantOf(fullName(context.t, row, rows), row));
  // The two would take turns on one runner.
  const tournament = createTournament(context, entrants, () => judge.stop());

  /** It begins with the first view, and ends when the element leaves the document. */
  let stopWatching: (() => void) | undefined;

  function watch(): () => void {
    const stops = [
      effect(() => {
        if (classroom.chosen) queueMicrotask(() => classroom.prepare());
      }),
      effect(() => {
        const { rows, chosen } = classroom;
        // Rows arrive one by one while the variants are worked out.
        if (rows.length === chosen?.students.length)
          queueMicrotask(() => similar.refresh(rows, chosen.columns));
      }),
    ];
    return () => {
      for (const end of stops) end();
    };
  }

  /** Where the table is itself a dialog, it comes back when the one that it opened closes. */
  async function openOver(open: () => void): Promise<void> {
    const table = overlays.state.dialog;
    open();
    if (!table) return;
    await until(() => !overlays.state.dialog);
    overlays.openDialog(table);
  }

  function similarityOf(row: Row, cell: Cell): string | undefined {
    const similarity = similar.get(row, cell);
    return similarity && similarityText(context.t, similarity);
  }

  function view() {
    stopWatching ??= watch();
    return classView(context.t, {
      classroom,
      downloads,
      tournamentButton: tournament.button(),
      isSimilar: (row, cell) => similar.get(row, cell) !== undefined,
      onCell: (row, cell) =>
        openOver(() => openCell(context, classroom, { row, cell }, similarityOf)),
      onStudent: (row) => openOver(() => openStudent(context, classroom, row)),
      onRoster: () => openOver(roster.open),
      onGradebook: () => openOver(gradebook.open),
    });
  }

  /** An embed that has no teacher's page shows the table in a dialog. */
  async function add(files: File[]): Promise<void> {
    const onDrop = (dropped: File[]) => classroom.add(dropped);
    if (app.offers('teacher')) await app.showTab('teacher');
    else overlays.openDialog({ name: 'class', title: 'class.title', render: view, onDrop });
    await classroom.add(files);
    // To its top, as the section may still grow.
    requestAnimationFrame(() => root.querySelector('.teacher-class')?.scrollIntoView());
  }

  function stop(): void {
    stopWatching?.();
    tournament.stop();
    stopWatching = undefined;
    judge.stop();
    runtimes.close();
  }

  return { view, add, stop };
}
