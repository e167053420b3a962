// The box for a puzzle in the format of the problem `solitaire`.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '../../../lib/translator.js';
import { pieceName } from '../../../ui/puzzle/index.js';
import { button } from '../../../ui/widgets/controls.js';
import { CLUES, NO_CLUE } from './draft.js';
import type { EntryData } from './entry-state.js';

export interface TextProps {
  text: string;
  error: EntryData['textError'];
  onType(text: string): void;
  onRead(): void;
  onBack(): void;
}

/** Many times the largest puzzle, and little enough to store with each key. */
export const LONGEST_TEXT = 20_000;

const EXAMPLE = '3 3 2\n2 1\n2 0 1\n1 1 1\n<..\n...\n...';

const LINES = ['size', 'lengths', 'rows', 'columns'] as const;

const legendOf = (t: Translator, clue: string) =>
  html`<span><code>${clue}</code> ${pieceName(t, clue)}</span> `;

const formatView = (t: Translator) => html`<div id="entry-format" class="help entry-format">
  <ol>${LINES.map((line) => html`<li>${t.text(`entry.text.line.${line}`)}</li>`)}</ol>
  <p>${t.text('entry.text.grid')} ${[NO_CLUE, ...CLUES].map((clue) => legendOf(t, clue))}</p>
</div>`;

function errorText(t: Translator, error: NonNullable<TextProps['error']>): string {
  const { file, line, column } = error;
  const place = line && column ? `${t.text('text.place', { line, column })} ` : '';
  return (file ? `${file}: ` : '') + place + t.remark(error);
}

export function textView(t: Translator, { text, error, onType, onRead, onBack }: TextProps) {
  function onInput(event: InputEvent): void {
    onType((event.target as HTMLTextAreaElement).value);
    if (event.inputType === 'insertFromPaste' && text === '') onRead();
  }
  return html`${formatView(t)}
    <textarea
      rows="9"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      maxlength=${LONGEST_TEXT}
      placeholder=${EXAMPLE}
      aria-label=${t.text('entry.text.label')}
      aria-describedby="entry-format"
      aria-invalid=${error && !error.file ? 'true' : 'false'}
      .value=${live(text)}
      @input=${onInput}
    ></textarea>
    ${error ? html`<p class="field-error" role="alert">${errorText(t, error)}</p>` : nothing}
    <div class="actions">
      ${button('previous', t.text('entry.text.back'), onBack)}
      ${button('check', t.text('entry.text.read'), onRead, { primary: true })}
    </div>`;
}
