// The answer or verdict above a board.
import { html, nothing } from 'lit';
import type { Remark } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { icon } from './icons.js';

export interface Headline {
  tone: 'plain' | 'good' | 'bad' | 'quiet';
  badge?: unknown;
  title?: string;
  sentence: string;
  /** An answer too long for a badge. */
  figure?: string;
  actions?: unknown;
}

export function brokenInput(t: Translator, { line, column, cause }: Remark): Headline {
  const title = t.text('answer.broken');
  const place = line && column ? `${t.text('text.place', { line, column })} ` : '';
  return { tone: 'bad', badge: icon('warning'), title, sentence: place + t.message(cause) };
}

export function headline(
  t: Translator,
  { tone, badge, title, sentence, figure, actions }: Headline,
) {
  return html`<div class="answer ${tone}" role="status">
    <span class="visually-hidden">${t.text('answer')}</span>
    ${badge ? html`<strong class="badge">${badge}</strong>` : nothing}
    <p>
      ${title ? html`<b>${title}.</b> ` : nothing}${sentence}
      ${figure ? html`<strong class="total">${t.number(figure)}</strong>` : nothing}
    </p>
    ${actions}
  </div>`;
}
