import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { Translator } from '../../lib/translator.js';
import { iconButton } from './controls.js';

export interface DialogProps {
  name: string;
  title: string;
  content: unknown;
  anchor: Element | undefined;
  onClose(): void;
}

/** Opens the dialog once it is in the tree, under its anchor's corner if it has one. */
function show(dialog: HTMLDialogElement, anchor: Element | undefined): void {
  if (dialog.open || !dialog.isConnected) return;
  if (anchor) {
    const { bottom, right } = anchor.getBoundingClientRect();
    const fromRight = document.documentElement.clientWidth - right;
    dialog.style.margin = `${Math.max(bottom + 6, 0)}px ${Math.max(fromRight, 0)}px auto auto`;
  }
  dialog.showModal();
}

export function dialog(t: Translator, { name, title, content, anchor, onClose }: DialogProps) {
  const onRendered = (element?: Element) =>
    element && queueMicrotask(() => show(element as HTMLDialogElement, anchor));
  return keyed(
    name,
    html`<dialog
      class="dialog-${name}"
      aria-labelledby="dialog-title"
      ${ref(onRendered)}
      @close=${onClose}
      @mousedown=${(event: Event) => event.target === event.currentTarget && onClose()}
    >
      <div class="dialog-body">
        <div class="card-title">
          <h2 id="dialog-title">${title}</h2>
          ${iconButton('close', t.text('close'), onClose)}
        </div>
        ${content}
      </div>
    </dialog>`,
  );
}
