// A scene's board, with the line under it and its replay.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { type Board, type Cell, Look, type Scene } from '../../../wasm/types.js';
import type { Screen } from '../../app/views/screen.js';
import type { Key, Translator } from '../../lib/translator.js';
import { replayBar } from './controls.js';
import { type Axis, givenAt, spanOf } from './coordinates.js';
import type { Drawing } from './frame.js';
import { afterSteps } from './steps.js';
import type { Tool } from './tools.js';

export interface Editing {
  /** The tool is made anew when this changes. Nothing makes the board read-only. */
  kind: string | undefined;
  make(): Tool;
  hint?: Key | undefined;
}

const LOOK_NAMES: Record<number, Key> = {
  [Look.ship]: 'cell.ship',
  [Look.hitShip]: 'cell.hit',
  [Look.missed]: 'cell.marked',
  [Look.land]: 'cell.land',
};

/** Where a square lies, in words. */
export function placeOf(t: Translator, board: Board | undefined, cell: Cell): string {
  const along = (axis: Axis, index: number) =>
    board ? [...new Set(spanOf(board, axis, index))].join('–') : index + 1;
  const place = { row: along('rows', cell[0]), column: along('columns', cell[1]) };
  const kind = board?.overview ? 'cells' : 'cell';
  return t.text(board?.strip ? `${kind}.in-strip` : `${kind}.place`, place);
}

function drawingOf({ surface, concealed }: Screen, scene: Scene, board: Board): Drawing {
  const pointed = concealed ? undefined : surface.pointed?.mark;
  const steps = scene.steps.slice(0, surface.replay.step);
  return {
    board: afterSteps(board, steps),
    marks: pointed ? [...scene.marks, pointed] : scene.marks,
    steps,
  };
}

/** The line under the board, which a screen reader hears too. */
function caption({ t, surface, desk, concealed }: Screen, scene: Scene, editing: Editing): string {
  // A step-through speaks above the board.
  if (surface === desk && desk.isWalking) return '';
  const { pointed, replay } = surface;
  const step = scene.steps[Math.min(replay.step, scene.steps.length) - 1];
  if (pointed?.mark && !replay.playing) {
    const place = placeOf(t, scene.board, pointed.cell);
    const look = t.text(LOOK_NAMES[givenAt(scene, pointed.cell)] ?? 'cell.water');
    const why = t.message(pointed.mark.message);
    if (scene.editor === 'numbers') return `${place} ${look} ${why}`;
    return `${place} ${concealed ? look : why}`;
  }
  if (step) return t.message(step.message);
  if (editing.kind && editing.hint) return t.text(editing.hint);
  if (editing.kind && scene.editor === 'numbers') return t.text('hint.swap');
  if (concealed || surface.error) return '';
  return t.text(matchMedia('(hover: none)').matches ? 'hint.hold' : 'hint.point');
}

export function boardView(screen: Screen, scene: Scene, editing: Editing) {
  const { t, surface } = screen;
  const { kind, make } = editing;
  return (
    scene.board &&
    html`<sea-battle-board
        class=${surface.error ? 'stale' : ''}
        .t=${t}
        .drawing=${drawingOf(screen, scene, scene.board)}
        .tool=${guard([surface, kind], () => (kind ? make() : undefined))}
        .pointed=${(cell: Cell | undefined) => surface.point(cell)}
      ></sea-battle-board>
      <p class="caption" aria-live=${surface.replay.playing ? 'off' : 'polite'}>${caption(screen, scene, editing)}</p>
      ${replayBar(screen)}`
  );
}
