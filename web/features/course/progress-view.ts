// "My progress": how far the student has got, and the file that carries it to another computer.
import { html, nothing } from 'lit';
import { askForFiles, download } from '../../app/file-drop.js';
import type { Screen } from '../../app/views/screen.js';
import { type Archive, readArchive, writeArchive } from '../../services/progress/archive.js';
import { button } from '../../ui/widgets/controls.js';
import { findClashes, gather, merge } from './merge.js';
import { progressBar } from './picker-view.js';

export function exportProgress({ bench, host }: Screen): void {
  download(writeArchive(gather(bench, host.shell)), 'seabattle-progress.json');
}

export async function importProgress(screen: Screen, file: File): Promise<void> {
  const { t, bench, host, ui } = screen;
  const content = await readArchive(file);
  ui.close();
  if ('fault' in content) {
    bench.notify('import', {
      says: { key: content.fault, args: { name: file.name.slice(0, 60) } },
    });
    return;
  }
  const take = (archive: Archive, winner: 'file' | 'device') => {
    merge(archive, bench, host.shell, winner);
    bench.notify('import');
    ui.flash(t.text('progress.imported'));
  };
  const clashes = findClashes(content.archive, gather(bench, host.shell));
  if (clashes.length === 0) return take(content.archive, 'file');
  bench.notify('import', {
    says: {
      key: 'progress.clash',
      args: { titles: clashes.map((id) => `«${t.title(id)}»`).join(', ') },
    },
    actions: [
      { label: 'progress.take-file', run: () => take(content.archive, 'file') },
      { label: 'progress.keep-mine', run: () => take(content.archive, 'device') },
    ],
  });
}

export function progressDialog(screen: Screen) {
  const { t, bench, options } = screen;
  const open = () => askForFiles(([file]) => file && importProgress(screen, file));
  return html`${progressBar(screen)}
    ${options.remember && !bench.shelf.unsaved ? nothing : html`<p class="note">${t.text('progress.fleeting')}</p>`}
    <p class="help">${t.text('progress.help')}</p>
    <div class="actions">
      ${button('download', t.text('progress.export'), () => exportProgress(screen))}
      ${button('open', t.text('progress.import'), open)}
    </div>`;
}
