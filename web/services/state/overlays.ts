import { copyText } from '../../lib/clipboard.js';
import { Store } from '../../lib/store.js';
import type { Key } from '../../lib/translator.js';

const TOAST_MS = 2500;

export interface Dialog {
  /** Its class is `dialog-NAME`. */
  name: string;
  title: Key;
  render(): unknown;
  /** The button under whose corner it opens. */
  anchor?: Element;
  /** Whether it shows the board, which then leaves its usual place. */
  showsBoard?: boolean;
  /** Runs in place of closing it, when the user does that. */
  onClose?(): void;
  /** Takes the files that are dropped while it is open. */
  onDrop?(files: File[]): unknown;
}

/** What lies over the page for the moment: a dialog, a toast, and the outline for a dragged file. */
export class Overlays extends Store<{
  dialog: Dialog | undefined;
  toast: Key | undefined;
  isDropping: boolean;
}> {
  #toastTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super({ dialog: undefined, toast: undefined, isDropping: false });
  }

  setDropping(isDropping: boolean): void {
    if (isDropping !== this.state.isDropping) this.update({ isDropping });
  }

  openDialog(dialog: Dialog): void {
    this.update({ dialog });
  }

  closeDialog(): void {
    this.update({ dialog: undefined });
  }

  showToast(toast: Key): void {
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => this.update({ toast: undefined }), TOAST_MS);
    this.update({ toast });
  }

  /** Copies to the clipboard, and says in a toast whether that worked. */
  readonly copy = async (text: string): Promise<void> =>
    this.showToast((await copyText(text)) ? 'copy.done' : 'copy.failed');
}
