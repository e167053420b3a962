// The model solution: under the editorial, or beside the board during a step-through.
import { html, nothing } from 'lit';
import type { Mark } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { LANGUAGE_IDS, LANGUAGES, type LanguageId } from '../../services/runner/languages/index.js';
import { listingView } from '../../ui/editor/listing.js';
import { labelled } from '../../ui/widgets/controls.js';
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
  const spoken =
    line && t.text('editorial.line', { line, code: model.code.split('\n')[line - 1] ?? '' });
  const listing = listingView({
    ...props,
    title: t.text('editorial.model'),
    copyLabel: t.text('editorial.copy'),
    code: model.code,
    syntax: LANGUAGES[language],
    languages: labelled(LANGUAGE_IDS, (each) => LANGUAGES[each].name),
    language,
    currentLine: line,
  });
  return html`${listing}
    <p class="visually-hidden" aria-live="polite">${spoken ?? nothing}</p>`;
}

export const modelView = (t: Translator, props: ModelProps) =>
  props.isLocked ? nothing : html`<div class="model card">${modelListing(t, props)}</div>`;
