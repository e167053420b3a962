// Each mark of a scene as a sentence.
import { html, nothing } from 'lit';
import type { Mark, Scene } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { messageView } from '../fleet/message-view.js';
import { button, linkButton } from '../widgets/controls.js';
import { icon } from '../widgets/icons.js';
import { findBoard } from './board-element.js';
import { describePlace } from './coordinates.js';

const SHOWN_AT_FIRST = 8;

export interface FindingsProps {
  scene: Scene | undefined;
  /** Names a cell as players do, such as B7. */
  lettered?: boolean;
  isExpanded: boolean;
  onToggle(): void;
}

function finding(
  t: Translator,
  { board }: Scene,
  { kind, cells: [cell], message }: Mark,
  lettered?: boolean,
) {
  const show = ({ target }: Event) => cell && findBoard(target as Node)?.showCell(cell);
  return html`<li class=${kind}>
    ${icon(kind === 'focus' ? (cell ? 'ship' : 'bulb') : 'warning')}
    <span>
      ${cell ? linkButton(describePlace(t, board, cell, lettered), show) : nothing}
      ${messageView(t, message)}
    </span>
  </li>`;
}

export function findings(t: Translator, { scene, lettered, isExpanded, onToggle }: FindingsProps) {
  if (!scene?.marks.length) return nothing;
  const listed = isExpanded ? scene.marks : scene.marks.slice(0, SHOWN_AT_FIRST);
  const label = t.text(isExpanded ? 'findings.fewer' : 'findings.all');
  return html`<ul class="findings">${listed.map((mark) => finding(t, scene, mark, lettered))}</ul>
    ${scene.marks.length > SHOWN_AT_FIRST ? button(undefined, label, onToggle) : nothing}`;
}
