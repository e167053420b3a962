// What the judge and a program said to each other, a line to a row.
import { html } from 'lit';
import type { DialogueLine } from '../../../wasm/gunner-types.js';
import type { Translator } from '../../lib/translator.js';
import './texts.js';

const LONGEST_LINE_SHOWN = 80;

function row({ isJudge, text }: DialogueLine) {
  const shown = text.length > LONGEST_LINE_SHOWN ? `${text.slice(0, LONGEST_LINE_SHOWN)}…` : text;
  return html`<tr><td>${isJudge ? shown : ''}</td><td>${isJudge ? '' : shown}</td></tr>`;
}

export const dialogueView = (t: Translator, lines: DialogueLine[]) =>
  html`<table class="dialogue">
    <thead>
      <tr><th scope="col">${t.text('dialogue.judge')}</th><th scope="col">${t.text('dialogue.program')}</th></tr>
    </thead>
    <tbody>${lines.map(row)}</tbody>
  </table>`;
