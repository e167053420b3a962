// The test set as a zip, for a teacher's own judge.
import { html } from 'lit';
import type { TestNaming } from '../../../wasm/page-types.js';
import type { Translator } from '../../lib/translator.js';
import { button } from '../../ui/widgets/controls.js';

const NAMINGS = [
  ['testlib', 'testlib', '01, 01.a'],
  ['ejudge', 'ejudge', '001.dat, 001.ans'],
  ['icpc', 'ICPC', 'data/secret/*.in, *.ans'],
] as const;

export const testFilesView = (t: Translator, id: string, onSave: (naming: TestNaming) => unknown) =>
  html`<p class="help">${t.text('tests.help', { title: t.title(id) })}</p>
    <ul class="rows">
      ${NAMINGS.map(([naming, name, example]) => html`<li><code>${example}</code>${button('download', name, () => onSave(naming))}</li>`)}
    </ul>`;
