// The test set as a zip, for a coach's own judge.
import { strToU8, zipSync } from 'fflate';
import { html } from 'lit';
import { core } from '../../../wasm/browser-core.js';
import { download } from '../../app/file-drop.js';
import type { Screen } from '../../app/views/screen.js';
import { toRemark } from '../../lib/latest-request.js';
import { button } from '../../ui/widgets/controls.js';

const NAMINGS = [
  ['testlib', 'testlib', '01, 01.a'],
  ['ejudge', 'ejudge', '001.dat, 001.ans'],
  ['icpc', 'ICPC', 'data/secret/*.in, *.ans'],
] as const;

export function testFilesDialog({ t, bench, desk }: Screen) {
  const save = async (naming: (typeof NAMINGS)[number][0]) => {
    try {
      const files = await core.call('testFiles', [desk.id, naming]);
      const entries = files.map(({ path, text }) => [path, strToU8(text)]);
      const zip = zipSync(Object.fromEntries(entries), { level: 1 }) as Uint8Array<ArrayBuffer>;
      download(new Blob([zip], { type: 'application/zip' }), `${desk.id}-${naming}.zip`);
    } catch (error) {
      bench.notify('refused', { says: toRemark(error) });
    }
  };
  return html`<p class="help">${t.text('tests.help', { title: t.title(desk.id) })}</p>
    <ul class="rows">
      ${NAMINGS.map(([naming, name, example]) => html`<li><code>${example}</code>${button('download', name, () => save(naming))}</li>`)}
    </ul>`;
}
