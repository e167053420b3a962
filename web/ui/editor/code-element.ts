import { SignalWatcher } from '@lit-labs/preact-signals';
import { html, LitElement, nothing } from 'lit';
import { loadEditor } from '#editor';
import { Lazy } from '../../lib/lazy.js';
import type { Translator } from '../../lib/translator.js';
import { adjustPlainBox, plainEditor, plainListing } from './plain-box.js';
import type { CreateEditor, Editor, Highlights, Syntax } from './types.js';
import './texts.js';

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
  /** For the line that names the keys. */
  t: Translator | undefined;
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
    const { t, scriptUrl, onInput, label, value } = this;
    editorModule ??= new Lazy(() => loadEditor(scriptUrl));
    const isLoaded = editorModule.get() !== undefined;
    const plain = () =>
      onInput
        ? plainEditor(label, value, onInput)
        : plainListing(label, value, this.highlights?.currentLine);
    // A tablet with a keyboard shows that it has one only by a key that a screen lacks.
    const onKey = ({ key }: KeyboardEvent) => key === 'Tab' && this.classList.add('has-keyboard');
    const keys = t?.text(isLoaded ? 'editor.keys' : 'editor.plain-keys');
    return html`${isLoaded ? html`<div @keydown=${onKey}></div>` : plain()}
      ${onInput && keys ? html`<p class="editor-keys">${keys}</p>` : nothing}`;
  }

  protected override willUpdate(): void {
    this.#hadFocus = !this.#editor && this.matches(':focus-within');
  }

  protected override updated(): void {
    const { syntax, label, value: text } = this;
    const parent = this.querySelector('div');
    if (!parent) {
      adjustPlainBox(this);
      return;
    }
    const onInput = this.onInput && ((code: string) => this.onInput?.(code));
    this.#editor ??= editorModule?.state.value?.(parent, { syntax, label, text, onInput });
    this.#editor?.show(text, this.highlights ?? { lines: [], characters: [] });
    if (this.#hadFocus) this.#editor?.goTo(1, 1);
  }
}

if (!customElements.get('sea-battle-code')) customElements.define('sea-battle-code', CodeElement);
