import { html, nothing } from 'lit';
import type { Scene } from '../../../wasm/types.js';

export interface BoardPanelProps {
  /** Each part is left out unless its name is here. */
  panels: ReadonlySet<string>;
  /** The styles lay the panel out by what its scene has. */
  scene?: Scene | undefined;
  answer: unknown;
  board: unknown;
  controls: unknown;
  controlsAbove?: boolean;
  underBoard?: unknown;
  /** What explains the answer, at the foot. */
  details: unknown;
}

/** The centre of the screen: the answer, the board and what belongs beside it. */
export function boardPanel({ panels, scene, controlsAbove, ...parts }: BoardPanelProps) {
  if (!['answer', 'board', 'controls'].some((panel) => panels.has(panel))) return nothing;
  const shown = (panel: string, content: unknown) => (panels.has(panel) ? content : nothing);
  const controls = shown('controls', parts.controls);
  return html`<div class="stage card ${scene?.parts.length ? 'has-parts' : ''}">
    ${shown('answer', parts.answer)} ${controlsAbove ? controls : nothing}
    ${shown('board', parts.board)} ${parts.underBoard} ${controlsAbove ? nothing : controls}
    ${shown('answer', parts.details)}
  </div>`;
}
