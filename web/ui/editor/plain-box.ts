// What stands in for the editor until it has loaded, or if that fails.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { scrollToLine } from './scrolling.js';

export const plainEditor = (label: string, text: string, onInput: (text: string) => void) =>
  html`<textarea
    spellcheck="false"
    autocapitalize="off"
    autocorrect="off"
    aria-label=${label}
    .value=${live(text)}
    @input=${({ target }: { target: HTMLTextAreaElement }) => onInput(target.value)}
  ></textarea>`;

export function plainListing(label: string, text: string, currentLine: number | undefined) {
  const lines = text
    .split('\n')
    .map(
      (line, i) => html`<span class=${i + 1 === currentLine ? 'current-line' : ''}>${line}</span>`,
    );
  return html`<pre tabindex="0" role="group" aria-label=${label}>${lines}</pre>`;
}

/** Fits an editor to its text, or scrolls a listing to its current line. */
export function adjustPlainBox(parent: HTMLElement): void {
  const line = parent.querySelector<HTMLElement>('.current-line');
  if (line?.parentElement) scrollToLine(line.parentElement, line.offsetTop, line.offsetHeight);

  const editor = parent.querySelector('textarea');
  if (!editor) return;
  // The parent holds the room while the text is measured, or the page would scroll.
  parent.style.minHeight = `${parent.offsetHeight}px`;
  const { scrollTop } = editor;
  editor.style.height = '0';
  editor.style.height = `${editor.scrollHeight + editor.offsetHeight - editor.clientHeight}px`;
  editor.scrollTop = scrollTop;
  parent.style.minHeight = '';
}
