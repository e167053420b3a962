// An input and an output as text.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Remark } from '../../../wasm/types.js';
import { chooseFile, download } from '../../lib/files.js';
import type { Reason } from '../../lib/reason.js';
import type { Translator } from '../../lib/translator.js';
import { iconButton } from './controls.js';
import { refusalView } from './refusal.js';

const LONGEST_OUTPUT_SHOWN = 5000;
const LONGEST_BOXED_TEXT = 2000;

export interface InputCardProps {
  board: {
    readonly input: string;
    readonly state: { error: Remark | undefined };
    setInput(input: string, group: unknown): void;
    readonly fileRefusal: { readonly reason: Reason | undefined };
    openInput(file: File, from: 'input'): unknown;
  };
  notes?: readonly Remark[] | undefined;
  editable: boolean;
  /** Says what to type, in place of the input's title. */
  invitation?: string | undefined;
  /** Folds the output away under this label. */
  outputFold?: string | undefined;
  /** A newer output is being worked out. */
  isOutputStale?: boolean;
  onCopy(text: string): unknown;
}

function note(t: Translator, remark: Remark) {
  const { line, column } = remark;
  const place = line && column ? t.text('text.place', { line, column }) : nothing;
  return html`<p class="note">${place} ${t.remark(remark)}</p>`;
}

function inputCard(t: Translator, props: InputCardProps) {
  const { board, notes = [], editable, invitation, onCopy } = props;
  const open = () => chooseFile((file) => board.openInput(file, 'input'));
  return html`<div class="input card">
    <div class="card-title">
      <h2 class=${invitation ? 'invitation' : nothing}>${invitation ?? t.text('input')}</h2>
      ${editable ? iconButton('open', t.text('input.open'), open) : nothing}
      ${iconButton('copy', t.text('input.copy'), () => onCopy(board.input))}
    </div>
    ${refusalView(t, board.fileRefusal.reason)}
    <sea-battle-text
      .t=${t}
      .label=${t.text('input')}
      .value=${board.input}
      .error=${board.state.error}
      .locked=${!editable}
      .onInput=${(input: string, group: unknown) => board.setInput(input, group)}
    ></sea-battle-text>
    ${notes.map((remark) => note(t, remark))}
  </div>`;
}

function outputCard(t: Translator, output: string, props: InputCardProps) {
  const { outputFold, isOutputStale, onCopy } = props;
  const save = () => download(new Blob([output], { type: 'text/plain' }), 'output.txt');
  const state = { disabled: isOutputStale || output === '' };
  const text = html`<pre class="output ${isOutputStale ? 'stale' : ''}" aria-busy=${isOutputStale ? 'true' : nothing} tabindex="0" role="group" aria-label=${t.text('output')}>${output.slice(0, LONGEST_OUTPUT_SHOWN)}</pre>
    ${output.length > LONGEST_OUTPUT_SHOWN ? html`<p class="note">${t.text('output.cut')}</p>` : nothing}`;
  return html`<div class="card">
    <div class="card-title">
      <h2>${t.text('output')}</h2>
      ${iconButton('download', t.text('output.download'), save, state)}
      ${iconButton('copy', t.text('output.copy'), () => onCopy(output), state)}
    </div>
    ${outputFold ? html`<details class="output-fold"><summary>${outputFold}</summary>${text}</details>` : text}
  </div>`;
}

/** The input, and under it the output if there is one to show. */
export const textCards = (t: Translator, props: InputCardProps, output?: string) =>
  keyed(
    props.board,
    html`<div class="texts">
      ${inputCard(t, props)} ${output === undefined ? nothing : outputCard(t, output, props)}
    </div>`,
  );

/** A read-only text under its title. A long one is cut. */
export function textBox(t: Translator, title: string, text: string, action: unknown = nothing) {
  const shown = text.length > LONGEST_BOXED_TEXT ? `${text.slice(0, LONGEST_BOXED_TEXT)}…` : text;
  return html`<div class="text-box">
    <div class="card-title"><b>${title}</b>${action}</div>
    <pre tabindex="0" role="group" aria-label=${title}>${shown.trim() ? shown : html`<i>${t.text('text.nothing')}</i>`}</pre>
  </div>`;
}
