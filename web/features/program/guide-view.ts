// Hints, the editorial and the model solutions.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '../../lib/translator.js';
import { LANGUAGE_IDS, LANGUAGES, type LanguageId } from '../../services/runner/languages/index.js';
import { button, choices, iconButton, labelled } from '../../ui/widgets/controls.js';
import { paragraphs, withCode } from '../../ui/widgets/prose.js';
import { programOf } from './code-draft.js';

const HINTS = [1, 2, 3];

export interface GuideProps {
  id: string;
  /** How many are revealed. */
  hints: number;
  /** Both are of the editorial. */
  isLocked: boolean;
  isOpen: boolean;
  canTrace: boolean;
  /** Of the model solution. */
  language: LanguageId;
  scriptUrl: string | undefined;
  onHint(): void;
  onOpen(isOpen: boolean): void;
  onLanguage(language: LanguageId): void;
  onTrace(): void;
  onCopy(text: string): unknown;
}

function hintList(t: Translator, { id, hints, onHint }: GuideProps) {
  const label = t.text('guide.hint', { number: hints + 1, hints: HINTS.length });
  return html`<ol class="hints" aria-live="polite">${HINTS.slice(0, hints).map(
    (number) => html`<li tabindex="-1">${withCode(t.problem(id, `hint-${number}`))}</li>`,
  )}</ol>
    ${hints < HINTS.length ? button('bulb', label, onHint) : nothing}`;
}

function editorial(t: Translator, { id, language, scriptUrl, ...props }: GuideProps) {
  const model = programOf(id, 'model', language);
  const languages = labelled(LANGUAGE_IDS, (each) => LANGUAGES[each].name);
  return html`<div class="editorial">
    ${paragraphs(t.problem(id, 'editorial'))}
    ${button('play', t.text('trace.open'), props.onTrace, { disabled: !props.canTrace })}
    <div class="card-title">
      <h3>${t.text('guide.model')}</h3>
      ${choices(t.text('guide.model'), languages, language, props.onLanguage)}
      ${iconButton('copy', t.text('guide.copy'), () => props.onCopy(model))}
    </div>
    ${keyed(model, html`<sea-battle-code .syntax=${LANGUAGES[language]} .label=${t.text('guide.model')} .scriptUrl=${scriptUrl} .value=${model}></sea-battle-code>`)}
  </div>`;
}

export function guideView(t: Translator, props: GuideProps) {
  const { isLocked, isOpen, onOpen } = props;
  const toggle = html`<button type="button" class="button" aria-expanded=${isOpen} @click=${() => onOpen(!isOpen)}>${t.text(isOpen ? 'guide.hide' : 'guide.editorial')}</button>`;
  return html`<div class="guide card">
    <h2>${t.text('guide.title')}</h2>
    ${hintList(t, props)}
    ${isLocked ? html`<p class="help">${t.text('guide.locked')}</p>` : toggle}
    ${isOpen && !isLocked ? editorial(t, props) : nothing}
  </div>`;
}
