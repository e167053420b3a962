// The answer or verdict above a board.
import { html, nothing } from 'lit';
import type { Remark } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { button } from './controls.js';
import { roughDuration } from './duration.js';
import { icon } from './icons.js';
import './texts.js';

/** In a steady headline a longer one is set smaller, and may have to scroll. */
const LONGEST_PLAIN_SENTENCE = 72;

export interface Headline {
  tone: 'plain' | 'good' | 'bad' | 'quiet';
  badge?: unknown;
  /** Whether the badge holds many values, which are set smaller and may wrap. */
  isList?: boolean;
  title?: string | undefined;
  sentence: string;
  /** An answer too long for a badge. */
  figure?: string;
  actions?: unknown;
  /** Whether a newer one is being worked out. */
  isStale?: boolean;
  /** Whether it keeps one height, so that a tap that changes it does not move the board. */
  isSteady?: boolean;
}

/** Why a board has no answer. Most often its input is broken. */
export function failed(t: Translator, error: Remark, board: { refresh(): unknown }): Headline {
  const { code, line, column, cause } = error;
  if (code === 'not-loaded') {
    const actions = button(undefined, t.text('solve.retry'), () => board.refresh());
    return { tone: 'bad', sentence: t.message(cause), actions };
  }
  // A limit that is met at no place in the text is no mistake in it.
  const title = code === 'too-large' && !line ? undefined : t.text('answer.broken');
  const place = line && column ? `${t.text('text.place', { line, column })} ` : '';
  return { tone: 'bad', badge: icon('warning'), title, sentence: place + t.message(cause) };
}

interface SolvingBoard {
  /** `done` is from 0 to 1, where it is known. */
  pending: {
    isStopped: boolean;
    question: number | undefined;
    state: { done: number | undefined };
  };
  stop(): unknown;
  proceed(): unknown;
}

/** In place of an answer that takes long: its progress and Stop, or the way to start it. */
export function unfinished(t: Translator, board: SolvingBoard): Headline {
  const { isStopped, question, state } = board.pending;
  const isIdle = isStopped || question !== undefined;
  const [sentence, action] =
    question === undefined
      ? [
          t.text(isStopped ? 'stopped' : 'solve.working'),
          t.text(isStopped ? 'solve.resume' : 'stop'),
        ]
      : [t.text('solve.long', { time: roughDuration(t, question) }), t.text('solve.start')];
  const bar = isIdle
    ? nothing
    : html`<progress aria-label=${sentence} value=${state.done ?? nothing}></progress>`;
  // One button for all three, so that it keeps the focus.
  const toggle = button(undefined, action, () => (isIdle ? board.proceed() : board.stop()), {
    primary: question !== undefined,
  });
  return { tone: 'quiet', sentence, actions: html`${bar}${toggle}`, isSteady: true };
}

export function headline(
  t: Translator,
  { tone, badge, isList, title, sentence, figure, actions, isStale, isSteady }: Headline,
) {
  // A figure's digit takes the room of about three letters.
  const isLong =
    isSteady && (isList || sentence.length + (figure ?? '').length * 3 > LONGEST_PLAIN_SENTENCE);
  return html`<div class="answer ${tone} ${isStale ? 'stale' : ''} ${isSteady ? 'steady' : ''}" role="status" aria-busy=${isStale ? 'true' : nothing}>
    <span class="visually-hidden">${t.text('answer')}</span>
    ${badge ? html`<strong class="badge ${isList ? 'list' : ''}">${badge}</strong>` : nothing}
    <p class=${isLong ? 'long' : nothing} tabindex=${isLong ? 0 : nothing}>
      ${title ? html`<b>${title}.</b> ` : nothing}${sentence}
      ${figure ? html`<strong class="total">${t.number(figure)}</strong>` : nothing}
    </p>
    ${actions}
  </div>`;
}
