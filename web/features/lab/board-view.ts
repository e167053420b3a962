// The lab's answer, board and controls.
import { html, nothing } from 'lit';
import { type Board, type Cell, Look } from '../../../wasm/types.js';
import type { Screen } from '../../app/views/screen.js';
import { boardView } from '../../ui/board/board-view.js';
import {
  clearButton,
  historyButtons,
  presetSelect,
  randomButton,
  randomSeed,
} from '../../ui/board/controls.js';
import { hasShip, lookAt } from '../../ui/board/coordinates.js';
import { rangeOf } from '../../ui/board/heat.js';
import { sizeButton } from '../../ui/board/size-form.js';
import { Brush, Swapper, type Tool } from '../../ui/board/tools.js';
import { fleetStrip } from '../../ui/fleet/fleet-editor.js';
import { button, choices } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import { brokenInput, type Headline, showHeadline } from '../problem/answer-view.js';
import { BRUSHES, type BrushName, type Lab } from './lab-state.js';

const LOOKS_OF_BRUSH: Record<BrushName, number[]> = {
  miss: [Look.missed],
  hit: [Look.hit, Look.hitShip],
  sunk: [Look.sunk],
};

function headline(screen: Screen, lab: Lab): Headline {
  const { t } = screen;
  const { error, fleetError, refusal, progress, study, work } = lab;
  const warning = { tone: 'bad', badge: icon('warning') } as const;
  if (error) return brokenInput(screen, error);
  if (fleetError) return { ...warning, sentence: t.remark(fleetError) };
  if (progress !== undefined) {
    const bar = html`<progress aria-label=${t.text('lab.working')} value=${progress}></progress>`;
    const actions = html`${bar}${button(undefined, t.text('lab.stop'), () => lab.stop())}`;
    return { tone: 'quiet', sentence: t.text('lab.working'), actions };
  }
  if (refusal === 'stopped') {
    const actions = button(undefined, t.text('lab.resume'), () => lab.change({}));
    return { tone: 'quiet', sentence: t.text('lab.stopped'), actions };
  }
  if (refusal) return { ...warning, sentence: t.remark(refusal) };
  if (!study) return { tone: 'quiet', sentence: t.text('lab.working') };

  const { answer, summary } = study.scene;
  const sentence = summary.map((message) => t.message(message)).join(' ');
  if (answer === '0' || answer === 'NO') return { tone: 'bad', badge: answer, sentence };
  if (work.mode === 'count') return { tone: 'plain', sentence, figure: answer };
  return { tone: 'plain', badge: answer || icon('dice'), sentence };
}

export const labAnswer = (screen: Screen, lab: Lab) => showHeadline(screen, headline(screen, lab));

function makeTool(lab: Lab): Tool {
  const { mode } = lab.work;
  if (mode === 'hardest') return new Swapper((cells) => lab.edit({ kind: 'swap', cells }));
  const isDrawing = mode === 'validate';
  const brushFor = (cell: Cell) => {
    const board = lab.scene?.board;
    if (isDrawing) return hasShip(board, cell) ? undefined : BRUSHES.sunk;
    return LOOKS_OF_BRUSH[lab.brush].includes(lookAt(board, cell)) ? undefined : BRUSHES[lab.brush];
  };
  return new Brush(brushFor, (edit, stroke) => lab.edit(edit, stroke));
}

function legend({ t }: Screen, board: Board | undefined) {
  const range = board && rangeOf(board.heat);
  const percent = (share: number) => `${t.decimal((share * 100).toFixed(1))}%`;
  return html`<div class="legend">${
    range
      ? html`<span>${t.text('lab.legend')}</span> ${percent(range.least)}<i></i>${percent(range.most)}`
      : nothing
  }</div>`;
}

export function labPicture(screen: Screen, lab: Lab) {
  const { scene, editable } = screen;
  if (!scene?.board) return nothing;
  const { mode } = lab.work;
  const canEdit = editable && !lab.error && mode !== 'deal';
  return html`${fleetStrip(screen, lab)}
    ${boardView(screen, scene, { kind: canEdit ? mode : undefined, make: () => makeTool(lab) })}
    ${mode === 'count' ? legend(screen, scene.board) : nothing}`;
}

export function labControls(screen: Screen, lab: Lab) {
  const { t } = screen;
  const { mode } = lab.work;
  const brushes = (Object.keys(BRUSHES) as BrushName[]).map(
    (name) => [name, t.text(`lab.brush.${name}`)] as const,
  );
  const main = {
    count: () => choices(t.text('lab.brush'), brushes, lab.brush, (brush) => lab.setBrush(brush)),
    validate: () => randomButton(screen),
    hardest: () => presetSelect(screen, ['spiral', 'rows', 'chessboard', 'random']),
    deal: () =>
      button('dice', t.text('lab.deal'), () => lab.change({ seed: randomSeed() }), {
        primary: true,
      }),
  };
  return html`<div class="controls" role="group" aria-label=${t.text('controls')}>
    ${main[mode]()} ${historyButtons(screen)} ${mode === 'hardest' ? nothing : clearButton(screen)}
    ${sizeButton(screen)}
  </div>`;
}
