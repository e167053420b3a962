// The column of texts: the input and its answer.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Remark } from '../../../wasm/types.js';
import { chooseFile, copy, download } from '../../app/file-drop.js';
import type { Screen } from '../../app/views/screen.js';
import { iconButton } from './controls.js';

const LONGEST_OUTPUT_SHOWN = 5000;

function noteOnInput({ t }: Screen, note: Remark) {
  const { line, column } = note;
  const place = line && column ? t.text('text.place', { line, column }) : nothing;
  return html`<p class="note">${place} ${t.remark(note)}</p>`;
}

export function inputPanel(screen: Screen) {
  const { t, surface, desk, lab, editable } = screen;
  const notes = lab || desk.error ? [] : (desk.solution?.notes ?? []);
  return html`<div class="input card">
    <div class="card-title">
      <h2>${t.text('input')}</h2>
      ${editable ? iconButton('open', t.text('input.open'), () => chooseFile(screen, 'input')) : nothing}
      ${iconButton('copy', t.text('input.copy'), () => copy(screen, surface.input))}
    </div>
    <sea-battle-text
      .t=${t}
      .label=${t.text('input')}
      .value=${surface.input}
      .error=${surface.error}
      .locked=${!editable}
      .typed=${(input: string, burst: unknown) => surface.load(input, burst)}
    ></sea-battle-text>
    ${notes.map((note) => noteOnInput(screen, note))}
  </div>`;
}

function outputPanel(screen: Screen) {
  const { t, surface, desk, lab } = screen;
  const ofDesk = desk.subject === 'sketch' ? desk.work.sketch : desk.solution?.output;
  const output = (surface.error ? '' : lab ? lab.study?.output : ofDesk) ?? '';
  const save = () => download(new Blob([output], { type: 'text/plain' }), 'output.txt');
  const state = { disabled: output === '' };
  return html`<div class="card">
    <div class="card-title">
      <h2>${t.text('output')}</h2>
      ${iconButton('download', t.text('output.download'), save, state)}
      ${iconButton('copy', t.text('output.copy'), () => copy(screen, output), state)}
    </div>
    <pre class="output" tabindex="0" role="group" aria-label=${t.text('output')}>${output.slice(0, LONGEST_OUTPUT_SHOWN)}</pre>
    ${output.length > LONGEST_OUTPUT_SHOWN ? html`<p class="note">${t.text('output.cut')}</p>` : nothing}
  </div>`;
}

export function texts(screen: Screen) {
  const { surface, concealed, options } = screen;
  if (!options.panels.has('text')) return nothing;
  return keyed(
    surface,
    html`<div class="texts">${inputPanel(screen)} ${concealed ? nothing : outputPanel(screen)}</div>`,
  );
}
