import type { Remark } from '../../../wasm/types.js';
import type { LanguageId } from '../runner/languages/index.js';

/** These are loaded with the "My program" tab. */
export const PROGRAM_DIALOGS = [
  'progress',
  'offline',
  'tests',
  'hand-in',
  'class',
  'new-student',
] as const;
export type ProgramDialog = (typeof PROGRAM_DIALOGS)[number];

export type DialogName =
  'problems' | 'menu' | 'size' | 'link' | 'embed' | 'shape' | 'projector' | ProgramDialog;

/** What is chosen in the Embed dialog. */
export interface EmbedChoice {
  route: 'iframe' | 'script';
  layout: 'full' | 'board' | 'figure' | 'exercise' | 'homework';
  /** The work as a link's fragment, where `input` alone would not do. */
  state?: string | undefined;
}

const TOAST_MS = 2500;

/** What is on the screen for the moment, and is stored nowhere. */
export class Ui {
  dialog: DialogName | undefined;
  /** The button that opened the dialog. */
  opener: Element | undefined;
  query = '';
  link = '';
  toast = '';
  dropping = false;
  allFindings = false;
  /** The cells of a ship that is being drawn, and why it was turned down. */
  shape: number[] = [];
  shapeError: Remark | undefined;
  embed: EmbedChoice = { route: 'iframe', layout: 'full' };
  /** The problem whose editorial is open, and the language of its model solution. */
  editorial: string | undefined;
  model: LanguageId | undefined;
  /** The name to hand work in under. */
  student = '';
  /** Students' files that were dropped, until the classroom takes them. */
  homework: File[] = [];
  #toastTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly changed: () => void) {}

  set(change: Partial<Omit<Ui, 'dialog' | 'opener'>>): void {
    Object.assign(this, change);
    this.changed();
  }

  open(dialog: DialogName | undefined, opener?: EventTarget | null): void {
    this.dialog = dialog;
    this.opener = opener instanceof Element ? opener : undefined;
    this.set({ query: '' });
  }

  close(): void {
    this.open(undefined);
  }

  flash(toast: string): void {
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => this.set({ toast: '' }), TOAST_MS);
    this.set({ toast });
  }
}
