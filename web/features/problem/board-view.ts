// The centre of the screen: the answer, the board and what belongs beside it.
import { html, nothing } from 'lit';
import type { Cell } from '../../../wasm/types.js';
import type { Screen } from '../../app/views/screen.js';
import type { Desk } from '../../services/state/problem-state.js';
import { boardView, type Editing } from '../../ui/board/board-view.js';
import { controls, replayBar } from '../../ui/board/controls.js';
import { givenAt, hasShip } from '../../ui/board/coordinates.js';
import { figure } from '../../ui/board/figure.js';
import { Brush, Stretcher, Swapper } from '../../ui/board/tools.js';
import { labAnswer, labControls, labPicture } from '../lab/board-view.js';
import { findings, problemAnswer } from './answer-view.js';
import { parts } from './parts-view.js';

/** What a tap makes of a cell: the brush after the one that it has. */
function nextBrush({ scene, info: { brushes } }: Desk, cell: Cell): string | undefined {
  const look = scene && givenAt(scene, cell);
  return brushes[brushes.findIndex((brush) => brush.look === look) + 1]?.cell;
}

function editingOf({ desk, scene, editable }: Screen): Editing {
  const isSketch = desk.subject === 'sketch';
  const editor = isSketch ? 'cells' : (scene?.editor ?? 'text');
  const edit = desk.edit.bind(desk);
  const tools = {
    cells: () => new Brush((cell) => nextBrush(desk, cell), edit),
    numbers: () => new Swapper((cells) => edit({ kind: 'swap', cells })),
    rectangles: () => new Stretcher((cell) => hasShip(desk.scene?.board, cell), edit),
  };
  // Drawing on the last good board would overwrite the text that is being mended.
  const isLocked = !editable || desk.error || editor === 'text' || scene?.board?.overview;
  return {
    kind: isLocked ? undefined : editor,
    make: tools[editor === 'text' ? 'cells' : editor],
    hint: isSketch ? 'hint.sketch' : undefined,
  };
}

export const answer = (screen: Screen) =>
  screen.lab ? labAnswer(screen, screen.lab) : problemAnswer(screen);

export function picture(screen: Screen) {
  const { scene, lab } = screen;
  if (lab) return labPicture(screen, lab);
  if (!scene) return nothing;
  if (scene.board) return boardView(screen, scene, editingOf(screen));
  return html`${figure(screen, scene)}${replayBar(screen)}`;
}

function footnote({ t, desk, bench, concealed }: Screen) {
  if (!desk.info.hasFootnote || bench.tab !== 'problem' || concealed) return nothing;
  return html`<p class="help footnote">${desk.footnote && !desk.error ? t.message(desk.footnote) : nothing}</p>`;
}

/** What a tab adds to the stage. */
export interface Framing {
  /** In place of the answer. */
  lead?: unknown;
  underBoard?: unknown;
}

export function stage(screen: Screen, { lead, underBoard }: Framing = {}) {
  const { options, editable, ui, lab } = screen;
  const { panels } = options;
  if (!['answer', 'board', 'controls'].some((panel) => panels.has(panel))) return nothing;
  const hasBoard = panels.has('board') && ui.dialog !== 'projector';
  const hasControls = panels.has('controls') && editable;
  // The lab's brush decides what a tap does, so it stands above the board, in view on a phone.
  return html`<div class="stage card">
    ${panels.has('answer') ? (lead ?? answer(screen)) : nothing}
    ${hasControls && lab ? labControls(screen, lab) : nothing}
    ${hasBoard ? html`${parts(screen)}${picture(screen)}` : nothing}
    ${underBoard}
    ${hasControls && !lab ? controls(screen) : nothing}
    ${panels.has('answer') ? html`${findings(screen)}${footnote(screen)}` : nothing}
  </div>`;
}
