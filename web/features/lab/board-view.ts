// The Lab's board, with its fleet, legend and controls.
import { html, nothing } from 'lit';
import type { FleetEntry, LabMode } from '../../../wasm/lab-types.js';
import type { LabBrush } from '../../../wasm/page-types.js';
import type { Board } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { boardView, type ToolKind } from '../../ui/board/board-view.js';
import {
  clearButton,
  controlBar,
  historyButtons,
  presetSelect,
  randomButton,
} from '../../ui/board/controls.js';
import { rangeOf } from '../../ui/board/heat.js';
import { sizeButton } from '../../ui/board/size-form.js';
import { describeDrawing, isDrawing } from '../../ui/fleet/message-view.js';
import { shipPicture } from '../../ui/fleet/ship-picture.js';
import { button, choices, labelled } from '../../ui/widgets/controls.js';
import type { LabState } from './lab-state.js';
import { noteView } from './note-view.js';
import { questionView } from './question-view.js';

const BRUSHES: LabBrush[] = ['miss', 'hit', 'sunk'];
const ORDERS = ['spiral', 'rows', 'chessboard', 'random'];

const TOOL_OF_MODE: Record<LabMode, ToolKind | undefined> = {
  count: 'cells',
  validate: 'cells',
  hardest: 'numbers',
  deal: undefined,
};

/** The ships still afloat, and the touching rule. */
function fleetStrip(t: Translator, { work, state }: LabState) {
  const { mode, touching, anyNumber } = work;
  const isUnlimited = mode === 'validate' && anyNumber;
  const entry = ({ name, picture, afloat }: FleetEntry) =>
    html`<li class=${afloat === 0 ? 'gone' : ''}>
      ${shipPicture(picture)}<span class="visually-hidden">${isDrawing(name) ? describeDrawing(t, name) : name}</span>${isUnlimited ? '×∞' : `×${afloat}`}
    </li>`;
  const title = t.text(mode === 'count' || mode === 'deal' ? 'lab.afloat' : 'lab.fleet');
  return html`<div class="fleet-strip">
    <span class="fleet-title" aria-hidden="true">${title}:</span>
    <ul aria-label=${title}>${state.fleet.map(entry)}</ul>
    <span>${t.text(`fleet.touching.${touching}`)}</span>
  </div>`;
}

/** To a tenth, but never 0 or 100 for what is merely close to them. */
function legendPercent(t: Translator, share: number, isEstimate: boolean): string {
  if (share < 0.0005) return `${t.number('<0.1')}%`;
  if (share < 1 && share >= 0.9995) return `${t.number('>99.9')}%`;
  return `${isEstimate && share < 1 ? '≈\u00A0' : ''}${t.decimal(share * 100, 1)}%`;
}

function legend(t: Translator, { heat }: Board, { pending: { isStale }, state }: LabState) {
  const range = rangeOf(heat);
  const percent = (share: number) =>
    legendPercent(t, share, state.analysis?.estimate !== undefined);
  return html`<div class="legend ${isStale ? 'stale' : ''}">${
    range
      ? html`<span>${t.text('lab.legend')}</span> ${percent(range.least)}<i></i>${percent(range.most)}`
      : nothing
  }</div>`;
}

export function pictureView(t: Translator, lab: LabState, editable: boolean) {
  const board = lab.scene?.board;
  if (!board) return nothing;
  const { mode } = lab.work;
  const tool = editable && !lab.state.error ? TOOL_OF_MODE[mode] : undefined;
  const isUnanswered = lab.pending.isStale || lab.state.analysis?.estimate?.failure !== undefined;
  const isStale = lab.pending.isStale && !lab.state.outline;
  const { question } = lab;
  return html`${question && tool ? questionView(t, lab, question) : nothing}
    ${fleetStrip(t, lab)} ${boardView(t, { model: lab, tool, lettered: true, isStale, isUnanswered })}
    ${mode === 'count' ? legend(t, board, lab) : nothing} ${noteView(t, lab)}`;
}

const boardButtons = (t: Translator, lab: LabState, onResize: () => void) => [
  lab.work.mode === 'hardest' ? nothing : clearButton(t, lab),
  sizeButton(t, { scene: lab.scene, resizable: true }, onResize),
];

export function controlsView(t: Translator, lab: LabState, onResize: () => void) {
  const { mode } = lab.work;
  const brushes = labelled(BRUSHES, (name) => t.text(`lab.brush.${name}`));
  const main = {
    count: () =>
      choices(t.text('lab.brush'), brushes, lab.state.brush, (brush) => lab.setBrush(brush)),
    validate: () => randomButton(t, lab),
    hardest: () => presetSelect(t, lab, ORDERS),
    deal: () => button('dice', t.text('lab.deal'), () => lab.dealAgain(), { primary: true }),
  };
  const rare = boardButtons(t, lab, onResize);
  return controlBar(t, [
    main[mode](),
    historyButtons(t, lab),
    mode === 'count' ? html`<span class="wide-only">${rare}</span>` : rare,
  ]);
}

/** On a phone Count has these under the board, which leaves the first screen to the game. */
export const lowerControlsView = (t: Translator, lab: LabState, onResize: () => void) =>
  lab.work.mode === 'count'
    ? html`<div class="narrow-only">${boardButtons(t, lab, onResize)}</div>`
    : nothing;
