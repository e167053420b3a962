// The answer's controls, and the verdict under them.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { HandResult } from '../../../wasm/page-types.js';
import type { Key, Translator } from '../../lib/translator.js';
import { currentStep, replayBar } from '../../ui/board/replay-bar.js';
import { button, choices, labelled, linkButton } from '../../ui/widgets/controls.js';
import { type IconName, icon } from '../../ui/widgets/icons.js';
import type { HandState } from './hand-state.js';

const LONGEST_ANSWER = 100;

const ICONS: Record<HandResult, IconName> = {
  right: 'check',
  wrong: 'close',
  malformed: 'info',
  revealed: 'bulb',
};

/** Where the button leads after the last board. */
export interface WayOn {
  label: Key;
  go(): unknown;
}

/** A word with no translation is shown as the output has it. */
const nameOf = (t: Translator, word: string) =>
  t.message({ key: `hand.word.${word}`, args: {}, english: word });

/** "Yes, 1 5" */
const writeAnswer = (t: Translator, tokens: string[]) =>
  tokens
    .map((token, i) => nameOf(t, token) + (/\d/.test(token) || i === tokens.length - 1 ? '' : ','))
    .join(' ');

/** One place for each word of an answer that has several. */
function placesView(t: Translator, hand: HandState) {
  const { entry, place } = hand.attempt;
  if (entry.words.length < 2) return nothing;
  const slot = (word: string, i: number) =>
    html`<button type="button" aria-pressed=${i === place} @click=${() => hand.choosePlace(i)}>
      <small>${i + 1}</small> ${word ? nameOf(t, word) : '?'}
    </button>`;
  return html`<div class="hand-places" role="group" aria-label=${t.text('hand.answer')}>
    ${entry.words.map(slot)}
  </div>`;
}

function choicesView(t: Translator, hand: HandState) {
  const words = hand.state.tasks?.choices.map(({ word }) => word) ?? [];
  if (words.length === 0) return nothing;
  const { entry, place } = hand.attempt;
  const named = labelled(words, (word) => nameOf(t, word));
  const label = entry.words.length > 1 ? t.text('hand.place', { place: place + 1 }) : undefined;
  return choices(label ?? t.text('hand.answer'), named, entry.words[place] ?? '', (word) =>
    hand.choose(word),
  );
}

function textBox(t: Translator, hand: HandState) {
  if (!hand.takesText) return nothing;
  const { kind } = hand;
  const label = t.text(kind === 'words' ? 'hand.numbers' : 'hand.answer');
  // A phone's digit keys have no space and no minus.
  return html`<input
    type="text"
    inputmode=${kind === 'number' || kind === 'count' ? 'numeric' : 'text'}
    enterkeyhint="done"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    maxlength=${LONGEST_ANSWER}
    aria-label=${label}
    placeholder=${label}
    .value=${live(hand.attempt.entry.text ?? hand.view?.tapped ?? '')}
    @input=${({ target }: { target: HTMLInputElement }) => hand.type(target.value)}
  />`;
}

function clearButton(t: Translator, hand: HandState) {
  if (hand.kind !== 'field' && hand.kind !== 'cells') return nothing;
  const disabled = hand.attempt.entry.cells.length === 0;
  return button('clear', t.text('control.clear'), () => hand.clearCells(), { disabled });
}

/** Not a `<form>`, which a sandboxed frame may not submit. */
export function answerControls(t: Translator, hand: HandState, wayOn: WayOn) {
  const { isExplained, isLast } = hand;
  const onward: WayOn = isLast ? wayOn : { label: 'hand.next', go: () => hand.next() };
  function press({ detail: clicks }: MouseEvent) {
    if (!isExplained) void hand.check();
    // A double click must not skip the explanation, or a board that is not yet on the screen.
    else if (clicks < 2 && hand.state.shown?.index === hand.state.index) onward.go();
  }
  async function checkOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    // Or the same key would go on to press the button, once that has the focus.
    event.preventDefault();
    const main = (event.currentTarget as Element).querySelector<HTMLElement>('.hand-main');
    await hand.check();
    // The text box is about to go, and the focus would go with it.
    if (hand.isExplained) main?.focus();
  }
  const controls = [choicesView(t, hand), textBox(t, hand), clearButton(t, hand)];
  return html`<div class="hand-form" @keydown=${checkOnEnter}>
    ${isExplained ? nothing : [placesView(t, hand), controls]}
    <button
      type="button"
      class="button primary hand-main ${isExplained && isLast ? 'way-on' : ''}"
      @click=${press}
    >${t.text(isExplained ? onward.label : 'hand.check')}</button>
  </div>`;
}

function verdictText(t: Translator, hand: HandState) {
  const { view, kind, state } = hand;
  if (state.error) return t.remark(state.error);
  if (!view?.result)
    return t.text(hand.attempt.entry.words.length > 1 ? 'hand.how.places' : `hand.how.${kind}`);
  const answer = writeAnswer(t, view.answer);
  const titles: Record<HandResult, string> = {
    right: answer ? t.text('hand.right-answer', { answer }) : t.text('hand.right'),
    revealed: answer ? t.text('hand.revealed-answer', { answer }) : t.text('hand.revealed'),
    wrong: t.text('hand.wrong'),
    malformed: '',
  };
  const step = currentStep(view.scene, hand.replay);
  const sentence = step ? t.message(step.message) : t.messages(view.messages);
  // The board's own caption reads a cell's explanation out.
  const mark = hand.isExplained ? state.pointed?.mark : undefined;
  return html`<b>${titles[view.result]}</b>
    ${mark ? html`<span aria-hidden="true">${t.message(mark.message)}</span>` : sentence}`;
}

/** Says what a tap does until there is a verdict. */
export function verdictView(t: Translator, hand: HandState) {
  const result = hand.view?.result;
  const isRevealed = result === 'revealed';
  // One button for both, so that it keeps the focus.
  const toggle = linkButton(t.text(isRevealed ? 'hand.retry' : 'hand.reveal'), () =>
    isRevealed ? hand.open(hand.state.index) : hand.reveal(),
  );
  return html`<div class="hand-verdict ${result ?? ''}">
    ${icon(result ? ICONS[result] : 'pencil')}
    <p>
      <span role="status" aria-live=${hand.replay.state.isPlaying ? 'off' : 'polite'}>${verdictText(t, hand)}</span>
      ${hand.attempt.hasBeenWrong && result !== 'right' ? toggle : nothing}
    </p>
  </div>`;
}

/** Under an explanation: its replay, or else how to ask about a cell. */
export function exploreView(t: Translator, { view, isExplained, replay }: HandState) {
  if (!view || !isExplained) return nothing;
  const { scene } = view;
  if (scene.steps.length > 0) return replayBar(t, { scene, replay, isTrace: false });
  return html`<p class="help">${t.text('hand.inspect')}</p>`;
}
