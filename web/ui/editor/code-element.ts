import { html, LitElement, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { loadEditor } from '#editor';
import { Lazy } from '../../lib/lazy.js';
import type { Runtime } from '../../services/runner/types.js';
import type { CreateEditor, Editor, Flags } from './types.js';

let editorPart: Lazy<CreateEditor> | undefined;

/** A program's text. It is a plain box until the editor has loaded, or if that fails. */
export class CodeElement extends LitElement {
  static override properties = {
    value: { attribute: false },
    flags: {
      attribute: false,
      hasChanged: (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b),
    },
  };

  declare value: string;
  declare flags: Flags | undefined;
  // These are read once: another language takes another element.
  language: Runtime = 'python';
  label = '';
  scriptUrl: string | undefined;
  typed: ((text: string) => void) | undefined;

  #editor: Editor | undefined;

  // It lives in the element's shadow tree and shares its styles.
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#editor?.destroy();
    this.#editor = undefined;
  }

  goTo(line: number, column: number): void {
    this.#editor?.goTo(line, column);
    this.querySelector('.faulty-line')?.scrollIntoView({ block: 'nearest' });
  }

  protected override render() {
    const { scriptUrl, typed } = this;
    editorPart ??= new Lazy(() => loadEditor(scriptUrl));
    if (editorPart.want(() => this.requestUpdate())) return html`<div></div>`;
    return html`<textarea
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocorrect="off"
      aria-label=${this.label}
      readonly=${typed ? nothing : ''}
      .value=${live(this.value)}
      @input=${({ target }: { target: HTMLTextAreaElement }) => typed?.(target.value)}
    ></textarea>`;
  }

  #hadFocus = false;

  protected override willUpdate(): void {
    this.#hadFocus = !this.#editor && this.matches(':focus-within');
  }

  protected override updated(): void {
    const { language, label, value: text } = this;
    const parent = this.querySelector('div');
    if (!parent || !this.isConnected) return;
    const typed = this.typed && ((code: string) => this.typed?.(code));
    this.#editor ??= editorPart?.value?.(parent, { language, label, text, typed });
    this.#editor?.show(text, this.flags ?? { lines: [], characters: [] });
    if (this.#hadFocus) this.#editor?.goTo(1, 1);
  }
}
