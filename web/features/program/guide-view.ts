// Hints and the editorial.
import { html, nothing } from 'lit';
import type { Key, Translator } from '../../lib/translator.js';
import { paragraphsWithPictures } from '../../ui/picture/picture-view.js';
import { button } from '../../ui/widgets/controls.js';
import { withCode } from '../../ui/widgets/prose.js';
import { type ModelProps, modelListing } from './model-view.js';
import './guide-texts.js';

const HINTS = [1, 2, 3];

export interface GuideProps extends ModelProps {
  /** How many are revealed. */
  hints: number;
  /** Whether the editorial is. */
  isOpen: boolean;
  /** What an assignment's teacher has closed. */
  closed: { hints: boolean; editorial: boolean };
  canTrace: boolean;
  /** The model then stands beside the board, and not here. */
  isTracing?: boolean;
  onHint(): void;
  onOpen(isOpen: boolean): void;
  onTrace(): void;
}

function hintList(t: Translator, { id, hints, onHint }: GuideProps) {
  const label = t.text('editorial.hint', { number: hints + 1, hints: HINTS.length });
  return html`<ol class="hints" aria-live="polite">${HINTS.slice(0, hints).map(
    (number) => html`<li tabindex="-1">${withCode(t.problem(id, `hint-${number}`))}</li>`,
  )}</ol>
    ${hints < HINTS.length ? button('bulb', label, onHint) : nothing}`;
}

function editorial(t: Translator, props: GuideProps) {
  return html`<div class="editorial">
    ${paragraphsWithPictures(t, t.problem(props.id, 'editorial'))}
    ${button('play', t.text('editorial.trace'), props.onTrace, { disabled: !props.canTrace })}
    ${props.isTracing ? nothing : modelListing(t, props)}
  </div>`;
}

function editorialPart(t: Translator, props: GuideProps) {
  const { isLocked, isOpen, onOpen } = props;
  if (isLocked) return html`<p class="help">${t.text('editorial.locked')}</p>`;
  return html`<button type="button" class="button" aria-expanded=${isOpen} @click=${() => onOpen(!isOpen)}>${t.text(isOpen ? 'editorial.hide' : 'editorial.show')}</button>
    ${isOpen ? editorial(t, props) : nothing}`;
}

export function guideView(t: Translator, props: GuideProps) {
  const { closed } = props;
  const line = (key: Key) => html`<p class="help">${t.text(key)}</p>`;
  if (closed.hints && closed.editorial)
    return html`<div class="guide">${line('editorial.closed-both')}</div>`;
  return html`<div class="guide card">
    <h2>${t.text('editorial.title')}</h2>
    ${closed.hints ? line('editorial.closed-hints') : hintList(t, props)}
    ${closed.editorial ? line('editorial.closed') : editorialPart(t, props)}
  </div>`;
}
