// The course: the main problems, and then all of them in units, with a search box.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { ProblemInfo, Unit } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { inCourseOrder, UNITS } from '../../services/progress/course-order.js';
import type { Totals } from '../../services/progress/solved.js';
import { button } from '../../ui/widgets/controls.js';
import { type CardProps, cardView, mainTileView } from './card-view.js';
import { progressBar, standingView } from './progress-view.js';
import { type SearchResult, searchProblems } from './search.js';

const LONGEST_QUOTE = 60;

export interface CourseProps extends CardProps {
  /** The problems are numbered over all of these, whichever are on offer. */
  all: ProblemInfo[];
  offered: ProblemInfo[];
  /** The ids of the variants that are on this device, apart from those on offer. */
  variants: string[];
  query: string;
  totals: Totals;
  /** The problem to go on with. Undefined in the picker, and when all are solved. */
  next?: { id: string; isStart: boolean } | undefined;
  hasAutofocus: boolean;
  onSearch(query: string): void;
}

function searchBox(t: Translator, props: CourseProps, first: ProblemInfo | undefined) {
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Enter') return;
    // Otherwise the same press would reopen the list from the button that gets the focus back.
    event.preventDefault();
    if (first) props.onOpen(first.id);
  };
  return html`<input
    type="search"
    ?autofocus=${props.hasAutofocus}
    aria-label=${t.text('course.search')}
    placeholder=${t.text('course.search')}
    .value=${live(props.query)}
    @input=${({ target }: { target: HTMLInputElement }) => props.onSearch(target.value)}
    @keydown=${onKey}
  />`;
}

function searchStatus(t: Translator, { unknown }: SearchResult, isNarrowed: boolean) {
  const words = unknown.join(' ').slice(0, LONGEST_QUOTE);
  const text =
    words && t.text(isNarrowed ? 'course.found-closest' : 'course.found-none', { words });
  return html`<p class="help search-status" role="status">${text || nothing}</p>`;
}

function nextButton(t: Translator, { next, onOpen }: CourseProps) {
  if (!next) return nothing;
  const label = t.text(next.isStart ? 'course.start' : 'course.continue', {
    title: t.fullTitle(next.id),
  });
  return button('play', label, () => onOpen(next.id), { primary: true });
}

function mainSection(t: Translator, props: CourseProps, problems: ProblemInfo[]) {
  const main = problems.filter((info) => info.main);
  // A short list needs no shortcuts.
  if (main.length === 0 || problems.length < props.all.length) return nothing;
  return html`<section>
    <h2>${t.text('course.main')}</h2>
    <ul class="main-problems">${main.map((info) => mainTileView(t, info, props))}</ul>
  </section>`;
}

function unitSection(t: Translator, props: CourseProps, unit: Unit, found: ProblemInfo[]) {
  const problems = found.filter((info) => info.unit === unit);
  if (problems.length === 0) return nothing;
  const numbered = inCourseOrder(props.all).filter(({ warmUp }) => !warmUp);
  const card = (info: ProblemInfo) =>
    cardView(t, info, numbered.indexOf(info) + 1 || undefined, props);
  return html`<section>
    <h2>${t.text(`unit.${unit}`)}</h2>
    <ol class="problems">${repeat(problems, ({ id }) => id, card)}</ol>
  </section>`;
}

function variantSection(t: Translator, { variants, current, ...props }: CourseProps) {
  if (variants.length === 0) return nothing;
  const card = (id: string) => html`<li class=${id === current ? 'current' : ''}>
    <button type="button" aria-current=${id === current} @click=${() => props.onOpen(id)}>
      <span class="problem-lines">
        <b>${t.title(id)}</b>
        <small>${t.parameters(id)}</small>
        <span class="problem-results">${standingView(t, props.resultOf(id))}</span>
      </span>
    </button>
  </li>`;
  return html`<section>
    <h2>${t.text('course.variants')}</h2>
    <ul class="problems variants">${variants.map(card)}</ul>
  </section>`;
}

export function courseView(t: Translator, props: CourseProps) {
  const result = searchProblems(inCourseOrder(props.offered), props.query);
  const { found } = result;
  const isNarrowed = found.length < props.offered.length;
  return html`<div class="course-head">
      ${searchBox(t, props, isNarrowed ? found[0] : undefined)}
      ${searchStatus(t, result, isNarrowed)}
      ${progressBar(t, props.totals)} ${isNarrowed ? nothing : nextButton(t, props)}
    </div>
    ${mainSection(t, props, found)} ${isNarrowed ? nothing : variantSection(t, props)}
    ${UNITS.map((unit) => unitSection(t, props, unit, found))}`;
}

export const coursePage = (t: Translator, props: CourseProps, actions: unknown) =>
  html`<div class="course">${courseView(t, props)}<div class="course-actions">${actions}</div></div>`;
