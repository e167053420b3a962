// Text and files on their way in and out.
import { core } from '../../wasm/browser-core.js';
import { TextArgument } from '../../wasm/client.js';
import { toRemark } from '../lib/latest-request.js';
import { kindOfArchive } from '../services/progress/archive-kind.js';
import { boardOf, type Screen } from './views/screen.js';

export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function savePicture(screen: Screen): Promise<void> {
  const picture = await boardOf(screen)?.picture();
  if (picture) download(picture, `${screen.surface.id}.png`);
}

/** Plain http and sandboxed frames have no clipboard API, but let a copy event be filled. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return copied;
}

export async function copy({ t, ui }: Screen, text: string): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyByCommand(text);
  }
  ui.flash(t.text(copied ? 'copy.done' : 'copy.failed'));
}

type Target = 'input' | 'attempt' | 'code';

export async function loadFile(screen: Screen, file: File, into: Target): Promise<void> {
  const { bench, desk, lab, options, program } = screen;
  try {
    const text = await core.call('decode', [new TextArgument(file)]);
    bench.notify('refused');
    if (into === 'attempt') desk.submitted = !options.exercise;
    if (into === 'code') program?.openCode(file.name, text);
    else if (lab) lab.load(text);
    else desk.change(into === 'input' ? { input: text, part: 0 } : { attempt: text });
  } catch (error) {
    bench.notify('refused', { says: toRemark(error) });
  }
}

export function askForFiles(take: (files: File[]) => unknown, multiple = false): void {
  const chooser = Object.assign(document.createElement('input'), { type: 'file', multiple });
  chooser.addEventListener('change', () => chooser.files?.length && take([...chooser.files]));
  chooser.click();
}

export const chooseFile = (screen: Screen, into: Target) =>
  askForFiles(([file]) => file && loadFile(screen, file, into));

export const hasProgram = ({ options, bench }: Screen) =>
  options.panels.has('program') && !bench.asksAnswer;

/** Students' files and programs go where they belong, wherever they fall. */
async function takeDropped(
  screen: Screen,
  files: readonly File[],
  into: Target | 'class',
): Promise<void> {
  const { ui, bench, options } = screen;
  const [file] = files;
  const kinds = hasProgram(screen) ? await Promise.all(files.map(kindOfArchive)) : [];
  if (!file) return;
  if (into !== 'class' && kinds.join() === 'progress') {
    await (await import('../features/program/feature.js')).importProgress(screen, file);
  } else if (into === 'class' || (kinds.some(Boolean) && !options.exercise)) {
    ui.homework.push(...files);
    ui.open('class');
  } else {
    const isCode = bench.tab === 'program' && /\.(py|cpp)$/i.test(file.name);
    await loadFile(screen, file, isCode ? 'code' : into);
  }
}

/** Handlers that let a file be dropped anywhere on the element. */
export function dropHandlers(screen: Screen) {
  const targetOf = (event: DragEvent) => {
    const { dialog } = screen.ui;
    if (!event.dataTransfer?.types.includes('Files')) return undefined;
    if (dialog) return dialog === 'class' ? dialog : undefined;
    if ((event.target as Element).closest('.attempt')) return 'attempt';
    if ((event.target as Element).closest('.code')) return 'code';
    return screen.editable ? 'input' : undefined;
  };
  return {
    over(event: DragEvent) {
      if (!targetOf(event)) return;
      event.preventDefault();
      if (!screen.ui.dropping) screen.ui.set({ dropping: true });
    },
    leave: () => screen.ui.set({ dropping: false }),
    drop(event: DragEvent) {
      const [into, files] = [targetOf(event), [...(event.dataTransfer?.files ?? [])]] as const;
      screen.ui.set({ dropping: false });
      if (!into || files.length === 0) return;
      event.preventDefault();
      void takeDropped(screen, files, into);
    },
  };
}
