import './texts.js';
import { html } from 'lit';
import type { Translator } from '../../lib/translator.js';

const TOPICS = ['tap', 'drag', 'sum', 'mouse', 'keys'] as const;

/** The grid's gestures and keys. */
export const puzzleHelp = (t: Translator) =>
  html`<ul class="solitaire-help">${TOPICS.map(
    (topic) => html`<li data-topic=${topic}>${t.text(`puzzle-grid.help.${topic}`)}</li>`,
  )}</ul>`;
