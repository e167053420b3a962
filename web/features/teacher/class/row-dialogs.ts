// The dialogs of a cell and of a student. Both follow the table, which may change under them.
import { signal } from '@preact/signals-core';
import { nothing } from 'lit';
import type { FeatureContext } from '../../feature.js';
import { isJudgeable } from './attempts.js';
import type { Cell } from './cell.js';
import { cellView } from './cell-view.js';
import { taskKey } from './class-judge.js';
import type { Classroom } from './classroom.js';
import { failingTest } from './failing-test.js';
import { columnTitle, fullName } from './labels.js';
import type { Row } from './rows.js';
import { studentView } from './student-view.js';

/** By any of its files, as the first may be removed or joined to another's. */
const rowNow = ({ rows }: Classroom, { files }: Row) =>
  rows.find((row) => row.files.some(({ id }) => files.some((each) => each.id === id)));

export function openCell(
  context: FeatureContext,
  classroom: Classroom,
  opened: { row: Row; cell: Cell },
  similarityOf: (row: Row, cell: Cell) => string | undefined,
): void {
  const { app, core, overlays, scriptUrl } = context;
  const { judge, store } = classroom;
  const chosenAttempt = signal<number | undefined>(undefined);
  app.problems.request([opened.cell.problem, opened.cell.otherId ?? '']);

  function render() {
    const { t } = context;
    const row = rowNow(classroom, opened.row);
    const cell = row?.cells.find((each) => each?.column === opened.cell.column);
    if (!row || !cell || !classroom.chosen) return nothing;
    const attempt = cell.attempts[chosenAttempt.value ?? -1] ?? cell.shown;
    return cellView(t, {
      row,
      cell,
      attempt,
      studentName: fullName(t, row, classroom.rows),
      title: columnTitle(t, classroom.chosen.sheet, cell.column),
      similarity: similarityOf(row, cell),
      error: isJudgeable(attempt) ? judge.state.errors.get(taskKey(cell, attempt)) : undefined,
      isJudging: judge.state.isRunning,
      scriptUrl,
      loadFailingTest: () => failingTest(core, attempt, cell.problem, store.settings.seed ?? ''),
      onCopy: overlays.copy,
      onAttempt(index) {
        chosenAttempt.value = index;
      },
      onEnter: (points) => classroom.enterPoints(row, cell.column, points),
      onJudgeAgain() {
        judge.forget(cell);
        void classroom.judgeAll();
      },
    });
  }
  overlays.openDialog({ name: 'mark', title: 'class.mark', render });
}

export function openStudent(context: FeatureContext, classroom: Classroom, opened: Row): void {
  const { overlays } = context;

  function render() {
    const { rows, chosen, assignments } = classroom;
    const row = rowNow(classroom, opened);
    if (!row || !chosen) return nothing;
    const isNamesake = (other: Row) =>
      other !== row && other.files.length > 0 && other.nameKey === row.nameKey;
    return studentView(context.t, {
      row,
      rows,
      namesakes: rows.filter(isNamesake),
      sheet: chosen.sheet,
      assignments,
      onPlace: (file, index, problem) => classroom.placeSource(file, index, problem),
      onMove: (file, id) => classroom.move([file], id),
      onJoin: (other) => classroom.join(row, other),
      onRemove(file) {
        classroom.remove([file]);
        // Undo is offered above the table.
        overlays.closeDialog();
      },
    });
  }
  overlays.openDialog({ name: 'class-student', title: 'class.files', render });
}
