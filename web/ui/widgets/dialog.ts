import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { linkDialog } from '../../app/views/link-dialog.js';
import { menu } from '../../app/views/menu.js';
import type { Screen } from '../../app/views/screen.js';
import { picker } from '../../features/course/picker-view.js';
import { answer, picture } from '../../features/problem/board-view.js';
import { embedDialog } from '../../features/teacher/embed-view.js';
import type { Key } from '../../lib/translator.js';
import {
  type DialogName,
  PROGRAM_DIALOGS,
  type ProgramDialog,
} from '../../services/state/overlays.js';
import { sizeForm } from '../board/size-form.js';
import { shapeDialog } from '../fleet/fleet-editor.js';
import { iconButton } from './controls.js';

const DIALOGS: Record<
  Exclude<DialogName, ProgramDialog>,
  [title: Key, content: (screen: Screen) => unknown]
> = {
  problems: ['picker.title', picker],
  menu: ['menu', menu],
  size: ['size.title', sizeForm],
  link: ['link.title', linkDialog],
  embed: ['embed.title', embedDialog],
  shape: ['lab.draw-ship', shapeDialog],
  projector: ['menu.projector', (screen) => html`${answer(screen)}${picture(screen)}`],
};

export const needsProgramPart = (name: DialogName | undefined): name is ProgramDialog =>
  PROGRAM_DIALOGS.some((each) => each === name);

export const toast = ({ ui }: Screen) =>
  html`<p class="toast" role="status">${ui.toast || nothing}</p>`;

/** Opens the dialog once it is in the tree, under its opener's corner if it has one. */
function show(dialog: HTMLDialogElement, opener: Element | undefined): void {
  if (dialog.open || !dialog.isConnected) return;
  if (opener) {
    const { bottom, right } = opener.getBoundingClientRect();
    const fromRight = document.documentElement.clientWidth - right;
    dialog.style.margin = `${Math.max(bottom + 6, 0)}px ${Math.max(fromRight, 0)}px auto auto`;
  }
  dialog.showModal();
}

export function dialog(screen: Screen) {
  const { t, ui, program } = screen;
  const name = ui.dialog;
  const found = needsProgramPart(name) ? program?.dialogs[name] : name && DIALOGS[name];
  if (!found) return nothing;
  const [title, content] = found;
  const onRendered = (element?: Element) =>
    element && queueMicrotask(() => show(element as HTMLDialogElement, ui.opener));
  return keyed(
    name,
    html`<dialog
      class="dialog-${name}"
      aria-labelledby="dialog-title"
      ${ref(onRendered)}
      @close=${() => ui.dialog === name && ui.close()}
      @mousedown=${(event: Event) => event.target === event.currentTarget && ui.close()}
    >
      <div class="dialog-body">
        <div class="card-title">
          <h2 id="dialog-title">${t.text(title)}</h2>
          ${iconButton('close', t.text('close'), () => ui.close())}
        </div>
        ${content(screen)} ${toast(screen)}
      </div>
    </dialog>`,
  );
}
