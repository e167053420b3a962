// The model solution: under the editorial, or beside the board during a step-through.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Mark } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { LANGUAGE_IDS, LANGUAGES, type LanguageId } from '../../services/runner/languages/index.js';
import { choices, iconButton, labelled } from '../../ui/widgets/controls.js';
import { lineOfStep, programOf } from './problem-programs.js';
import './guide-texts.js';

export interface ModelProps {
  id: string;
  /** An exercise hides the editorial and the model until it is solved. */
  isLocked: boolean;
  language: LanguageId;
  /** The step of a step-through that is on the board. */
  step?: Mark | undefined;
  scriptUrl: string | undefined;
  onLanguage(language: LanguageId): void;
  onCopy(text: string): unknown;
}

export function modelListing(t: Translator, { id, language, step, ...props }: ModelProps) {
  const model = programOf(t, id, 'model', language);
  const line = step && lineOfStep(model, step);
  const title = t.text('editorial.model');
  const languages = labelled(LANGUAGE_IDS, (each) => LANGUAGES[each].name);
  const spoken =
    line && t.text('editorial.line', { line, code: model.code.split('\n')[line - 1] ?? '' });
  return html`<div class="card-title">
      <h3>${title}</h3>
      ${choices(title, languages, language, props.onLanguage)}
      ${iconButton('copy', t.text('editorial.copy'), () => props.onCopy(model.code))}
    </div>
    ${keyed(
      model,
      html`<sea-battle-code
        .syntax=${LANGUAGES[language]}
        .label=${title}
        .scriptUrl=${props.scriptUrl}
        .value=${model.code.trimEnd()}
        .highlights=${{ lines: [], characters: [], currentLine: line }}
      ></sea-battle-code>`,
    )}
    <p class="visually-hidden" aria-live="polite">${spoken ?? nothing}</p>`;
}

export const modelView = (t: Translator, props: ModelProps) =>
  props.isLocked ? nothing : html`<div class="model card">${modelListing(t, props)}</div>`;
