import { html } from 'lit';

/** Our own texts mark code with backticks. Never pass a user's text through this. */
export const withCode = (text: string) =>
  text.split('`').map((piece, i) => (i % 2 === 1 ? html`<code>${piece}</code>` : piece));

export const paragraphs = (text: string) =>
  text.split('\n').map((paragraph) => html`<p>${withCode(paragraph)}</p>`);
