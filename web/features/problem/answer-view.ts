import { html, nothing } from 'lit';
import type { Mark, Remark } from '../../../wasm/types.js';
import { boardOf, type Screen } from '../../app/views/screen.js';
import { placeOf } from '../../ui/board/board-view.js';
import { button } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';

export interface Headline {
  tone: 'plain' | 'good' | 'bad' | 'quiet';
  badge?: unknown;
  title?: string;
  sentence: string;
  /** A number too long for a badge. */
  figure?: string;
  actions?: unknown;
}

const LONGEST_BADGE = 7;

export function brokenInput({ t }: Screen, error: Remark): Headline {
  const title = t.text('answer.broken');
  const { line, column } = error;
  const place = line && column ? `${t.text('text.place', { line, column })} ` : '';
  return { tone: 'bad', badge: icon('warning'), title, sentence: place + t.message(error.cause) };
}

function walkStep({ t, desk, scene }: Screen): Headline {
  const step = scene?.steps[Math.min(desk.replay.step, scene.steps.length) - 1];
  const sentence = step ? t.message(step.message) : t.text('walk.start');
  return { tone: step?.kind === 'fault' || step?.kind === 'contact' ? 'bad' : 'plain', sentence };
}

function headline(screen: Screen): Headline {
  const { t, desk, scene, concealed } = screen;
  const { error, judgement } = desk;
  if (error) return brokenInput(screen, error);
  if (desk.isWalking) return walkStep(screen);
  if (judgement && desk.subject === 'attempt') {
    const { verdict, reason } = judgement;
    // The reason for a wrong answer names the right one.
    const sentence = concealed && verdict === 'WA' ? t.text('exercise.again') : t.remark(reason);
    const tone = verdict === 'OK' ? 'good' : 'bad';
    return { tone, badge: verdict, title: t.text(`verdict.${verdict}`), sentence };
  }
  if (concealed) return { tone: 'quiet', badge: '?', sentence: t.text('exercise.hidden') };
  if (desk.subject === 'attempt')
    return { tone: 'quiet', badge: '?', sentence: t.text('attempt.waiting') };

  const sentence = scene?.summary.map((message) => t.message(message)).join(' ') ?? '';
  const isBad = scene?.marks.some(({ kind }) => kind === 'fault' || kind === 'contact');
  // A long number needs the whole width of a phone, in the answer or in the sentence.
  if (scene && (scene.answer.length > LONGEST_BADGE || /\d{13}/.test(sentence)))
    return { tone: 'plain', sentence, figure: scene.answer };
  return { tone: isBad ? 'bad' : 'plain', badge: scene?.answer || '—', sentence };
}

export function showHeadline(
  { t }: Screen,
  { tone, badge, title, sentence, figure, actions }: Headline,
) {
  return html`<div class="answer ${tone}" role="status">
    <span class="visually-hidden">${t.text('answer')}</span>
    ${badge ? html`<strong class="badge">${badge}</strong>` : nothing}
    <p>
      ${title ? html`<b>${title}.</b> ` : nothing}${sentence}
      ${figure ? html`<strong class="total">${t.grouped(figure)}</strong>` : nothing}
    </p>
    ${actions}
  </div>`;
}

export const problemAnswer = (screen: Screen) => showHeadline(screen, headline(screen));

function finding(screen: Screen, { kind, cells, message }: Mark) {
  const { t } = screen;
  const [cell] = cells;
  const place = cell && placeOf(t, screen.scene?.board, cell);
  const show = () => cell && boardOf(screen)?.showCell(cell);
  return html`<li class=${kind}>
    ${icon(kind === 'focus' ? (cell ? 'ship' : 'bulb') : 'warning')}
    <span>
      ${place ? html`<button type="button" class="link" @click=${show}>${place}</button>` : nothing}
      ${t.message(message)}
    </span>
  </li>`;
}

const FINDINGS_IN_VIEW = 8;

/** Each mark of the scene, said in a sentence. */
export function findings(screen: Screen) {
  const { t, ui, surface, scene } = screen;
  const marks = surface.error ? [] : (scene?.marks ?? []);
  if (marks.length === 0) return nothing;
  const listed = ui.allFindings ? marks : marks.slice(0, FINDINGS_IN_VIEW);
  const toggle = () => ui.set({ allFindings: !ui.allFindings });
  return html`<ul class="findings">${listed.map((mark) => finding(screen, mark))}</ul>
    ${marks.length > FINDINGS_IN_VIEW ? button(undefined, t.text(ui.allFindings ? 'findings.fewer' : 'findings.all'), toggle) : nothing}`;
}
