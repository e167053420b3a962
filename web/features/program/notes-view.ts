// The notes under a verdict, with the ways to the lines and the hint that they speak of.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import type { Note } from '../../services/judge/notes.js';
import { linkButton } from '../../ui/widgets/controls.js';

const LINES_SHOWN = 8;

export interface NoteActions {
  onLine(line: number): void;
  /** Undefined if no hint on recursion can be shown. */
  onRecursionHint: (() => void) | undefined;
}

function lineLinks(t: Translator, lines: number[], { onLine }: NoteActions) {
  const links = lines.slice(0, LINES_SHOWN).map((n) => linkButton(String(n), () => onLine(n)));
  return html`<span class="note-lines">${t.text('note.lines')} ${links}${lines.length > LINES_SHOWN ? '…' : nothing}</span>`;
}

export function notesView(t: Translator, notes: Note[], actions: NoteActions) {
  const { onRecursionHint } = actions;
  return notes.map(
    ({ text, lines, isOnRecursion }) => html`<p class="note run-note">
      ${text} ${lines ? lineLinks(t, lines, actions) : nothing}
      ${isOnRecursion && onRecursionHint ? linkButton(t.text('note.hint'), onRecursionHint) : nothing}
    </p>`,
  );
}
