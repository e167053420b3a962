import { SignalWatcher } from '@lit-labs/preact-signals';
import { html, LitElement, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { loadEditor } from '#editor';
import { Lazy } from '../../lib/lazy.js';
import type { CreateEditor, Editor, Highlights, Syntax } from './types.js';

let editorModule: Lazy<CreateEditor> | undefined;

/** A program's text. It is a plain box until the editor has loaded, or if that fails. */
export class CodeElement extends SignalWatcher(LitElement) {
  static override properties = {
    value: { attribute: false },
    highlights: {
      attribute: false,
      hasChanged: (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b),
    },
  };

  declare value: string;
  declare highlights: Highlights | undefined;
  // These are read once: another language takes another element.
  declare syntax: Syntax;
  label = '';
  scriptUrl: string | undefined;
  onInput: ((text: string) => void) | undefined;

  #editor: Editor | undefined;
  #hadFocus = false;

  // It lives in the element's shadow tree and shares its styles.
  protected override createRenderRoot(): HTMLElement {
    return this;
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

  // An update out of the document would subscribe to the shared module, which would keep it alive.
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override render() {
    const { scriptUrl, onInput } = this;
    editorModule ??= new Lazy(() => loadEditor(scriptUrl));
    if (editorModule.get()) return html`<div></div>`;
    return html`<textarea
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocorrect="off"
      aria-label=${this.label}
      readonly=${onInput ? nothing : ''}
      .value=${live(this.value)}
      @input=${({ target }: { target: HTMLTextAreaElement }) => onInput?.(target.value)}
    ></textarea>`;
  }

  protected override willUpdate(): void {
    this.#hadFocus = !this.#editor && this.matches(':focus-within');
  }

  protected override updated(): void {
    const { syntax, label, value: text } = this;
    const parent = this.querySelector('div');
    if (!parent) return;
    const onInput = this.onInput && ((code: string) => this.onInput?.(code));
    this.#editor ??= editorModule?.state.value?.(parent, { syntax, label, text, onInput });
    this.#editor?.show(text, this.highlights ?? { lines: [], characters: [] });
    if (this.#hadFocus) this.#editor?.goTo(1, 1);
  }
}

if (!customElements.get('sea-battle-code')) customElements.define('sea-battle-code', CodeElement);
