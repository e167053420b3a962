import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { type DialogName, PROGRAM_DIALOGS, type ProgramDialog } from '../element/ui.js';
import { shapeDialog } from '../lab/fleet.js';
import type { Key } from '../texts/translator.js';
import { embedDialog } from './embed.js';
import { menu } from './menu.js';
import { picker } from './picker.js';
import type { Screen } from './screen.js';
import { linkDialog } from './share.js';
import { sizeForm } from './size.js';
import { answer, picture } from './stage.js';
import { iconButton } from './widgets.js';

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
