import { html, LitElement, nothing } from 'lit';
import type { Remark } from '../../../wasm/types.js';
import { lineAt, offsetOf, surroundings } from '../../lib/text-position.js';
import type { Translator } from '../../lib/translator.js';
import { iconButton } from './controls.js';

/** A textarea that holds megabytes freezes the tab, so a longer text is shown a page at a time. */
const LONGEST_WHOLE_TEXT = 50_000;
const PAGE_LENGTH = 12_000;

/** A pause in typing starts a new step of undo. */
const TYPING_PAUSE_MS = 700;

const asTextareaHolds = (text: string) => text.replace(/\r\n?/g, '\n');

/** A text of any length, with an error pointed out in it. */
export class TextEditor extends LitElement {
  static override properties = {
    value: { attribute: false },
    label: { attribute: false },
    error: { attribute: false },
    locked: { attribute: false },
    t: { attribute: false },
  };

  declare value: string;
  declare label: string;
  declare error: Remark | undefined;
  declare locked: boolean;
  declare t: Translator;
  /** Changes with the same `group` were typed in one go. */
  onInput: (value: string, group: unknown) => void = () => undefined;

  #start = 0;
  #end = 0;
  #shownValue: string | undefined;
  #group = { until: 0 };

  // It lives in the element's shadow tree and shares its styles.
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  get #area(): HTMLTextAreaElement {
    return this.querySelector('textarea') as HTMLTextAreaElement;
  }

  get #isPaged(): boolean {
    return this.#start > 0 || this.#end < this.value.length;
  }

  /** The start of the line that holds `offset`, unless that line is itself too long for a page. */
  #lineStart(offset: number): number {
    const from = Math.max(offset - PAGE_LENGTH / 2, 0);
    const found = this.value.slice(from, Math.max(offset, 0)).lastIndexOf('\n');
    return found < 0 && from > 0 ? offset : from + found + 1;
  }

  #showPageAt(offset: number): void {
    const { length } = this.value;
    const isWhole = length <= LONGEST_WHOLE_TEXT;
    this.#start = isWhole || offset >= length ? 0 : this.#lineStart(offset);
    const end = this.#start + PAGE_LENGTH;
    this.#end = isWhole || end >= length ? length : this.#lineStart(end);
    this.#shownValue = undefined;
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    if (this.value !== this.#shownValue) this.#showPageAt(this.#start);
  }

  protected override updated(): void {
    if (this.value !== this.#shownValue)
      this.#area.value = this.value.slice(this.#start, this.#end);
    this.#shownValue = this.value;
  }

  #withPage(page: string): string {
    return this.value.slice(0, this.#start) + page + this.value.slice(this.#end);
  }

  #handleInput(event: InputEvent): void {
    const page = this.#area.value;
    const value = this.#withPage(page);
    this.#end = this.#start + page.length;
    // A page that has grown too long is cut again.
    this.#shownValue = page.length > LONGEST_WHOLE_TEXT ? undefined : value;
    this.value = value;
    const isKeystroke = /^(insertText|insertLineBreak|insertComposition|deleteContent)/.test(
      event.inputType,
    );
    if (!isKeystroke || event.timeStamp > this.#group.until) this.#group = { until: 0 };
    this.#group.until = isKeystroke ? event.timeStamp + TYPING_PAUSE_MS : 0;
    this.onInput(value, this.#group);
  }

  #handlePaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const { value: page, selectionStart: from, selectionEnd: to } = this.#area;
    if (this.locked || (pasted.length <= LONGEST_WHOLE_TEXT && !this.#isPaged)) return;
    event.preventDefault();
    // "Select all" can reach only the page, but means the whole text.
    const replacesAll = from === 0 && to === page.length;
    const value = replacesAll
      ? pasted
      : this.#withPage(page.slice(0, from) + pasted + page.slice(to));
    if (replacesAll) this.#start = 0;
    this.onInput(value, undefined);
  }

  async #goTo(offset: number): Promise<void> {
    if (offset < this.#start || offset > this.#end)
      this.#showPageAt(Math.min(offset, this.value.length - 1));
    await this.updateComplete;
    const caret = asTextareaHolds(this.value.slice(this.#start, offset)).length;
    this.#area.setSelectionRange(caret, caret + 1);
    this.#area.focus();
  }

  #renderPager() {
    const { t, value } = this;
    const lines = { first: lineAt(value, this.#start), last: lineAt(value, this.#end - 1) };
    const back = () => this.#showPageAt(Math.max(this.#start - PAGE_LENGTH / 2, 0));
    return html`<div class="pager">
      ${iconButton('previous', t.text('text.earlier'), back, { disabled: this.#start === 0 })}
      <span>${t.text('text.page', lines)}</span>
      ${iconButton('next', t.text('text.later'), () => this.#showPageAt(this.#end), { disabled: this.#end >= value.length })}
    </div>`;
  }

  #renderError(error: Remark) {
    const { t, value } = this;
    const { line, column } = error;
    if (line === undefined || column === undefined) return html`<p>${t.remark(error)}</p>`;
    const offset = offsetOf(value, line, column);
    const [before, here, after] = surroundings(value, offset);
    return html`<p>
        <button type="button" class="link" @click=${() => this.#goTo(offset)}>${t.text('text.place', { line, column })}</button>
        ${t.remark(error)}
      </p>
      ${before || here.trim() ? html`<pre aria-hidden="true">${before}<mark>${here}</mark>${after}</pre>` : nothing}`;
  }

  protected override render() {
    return html`<textarea
        rows="11"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        aria-label=${this.label}
        aria-invalid=${this.error ? 'true' : 'false'}
        ?readonly=${this.locked}
        @input=${this.#handleInput}
        @paste=${this.#handlePaste}
      ></textarea>
      ${this.#isPaged ? this.#renderPager() : nothing}
      <div class="text-error" role="alert">${this.error ? this.#renderError(this.error) : nothing}</div>`;
  }
}
