// The map of the course. Students know a problem by its judge, number or original title.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { ProblemInfo } from '../../../wasm/types.js';
import type { Screen } from '../../app/views/screen.js';
import { type Key, LANGUAGES, type Language, Translator } from '../../lib/translator.js';
import { thumbnail } from '../../ui/board/thumbnail.js';
import { icon } from '../../ui/widgets/icons.js';

const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .replaceAll('ё', 'е')
    .match(/\p{L}+|\d+/gu) ?? [];

function matches({ id, source, originalTitles }: ProblemInfo, query: string): boolean {
  const languages = Object.keys(LANGUAGES) as Language[];
  const speakers = languages.map((language) => Translator.for(language));
  const titles = speakers.flatMap((t) => [t.title(id), t.problem(id, 'technique')]);
  const known = wordsOf([id, source, ...originalTitles, ...titles].join(' '));
  return wordsOf(query).every((word) => known.some((candidate) => candidate.startsWith(word)));
}

export function standing({ t, bench }: Screen, problem: string) {
  const reached = bench.shelf.standing(problem);
  if (reached === 'new') return nothing;
  return html`<span class="standing ${reached}">${icon(reached === 'tried' ? 'code' : 'check')}${t.text(`standing.${reached}`)}</span>`;
}

export const offeredProblems = ({ bench, options }: Screen) =>
  bench.problems.filter(({ id }) => options.problems?.includes(id) ?? true);

export function progressBar(screen: Screen) {
  const { t, bench } = screen;
  const problems = offeredProblems(screen);
  const solved = problems.filter(({ id }) => bench.shelf.isPassed(id)).length;
  return html`<label class="activity">
    ${t.text('progress.solved', { solved, problems: problems.length })}
    <progress max=${problems.length} value=${solved}></progress>
  </label>`;
}

const isRung = ({ main, warmUp }: ProblemInfo) => !main && !warmUp;

function card(screen: Screen, info: ProblemInfo) {
  const { t, bench } = screen;
  const { id, source, originalTitles } = info;
  const rung = bench.problems.filter(isRung).indexOf(info) + 1;
  return html`${thumbnail(screen, info)}
    <span class="problem-card">
      <b>${rung ? html`<span class="rung">${rung}.</span> ` : nothing}${t.title(id)}</b>
      <span>${t.problem(id, 'technique')}</span>
      <small>${[source, originalTitles.map((title) => `«${title}»`).join(', ')].filter(Boolean).join(' · ')}</small>
      ${standing(screen, id)}
    </span>`;
}

export function picker(screen: Screen) {
  const { t, bench, surface, ui } = screen;
  const found = offeredProblems(screen).filter((info) => matches(info, ui.query));
  const open = (info: ProblemInfo | undefined) => {
    if (!info) return;
    bench.open(info.id);
    ui.close();
  };
  const entry = (info: ProblemInfo) => html`<li>
    <button type="button" aria-current=${info.id === surface.id} @click=${() => open(info)}>
      ${card(screen, info)}
    </button>
  </li>`;
  const group = (title: Key, belongs: (info: ProblemInfo) => boolean) => {
    const problems = found.filter(belongs);
    if (problems.length === 0) return nothing;
    return html`<h3>${t.text(title)}</h3><ol class="problems">${repeat(problems, ({ id }) => id, entry)}</ol>`;
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Enter') return;
    // Otherwise the same press would reopen the list from the button that gets the focus back.
    event.preventDefault();
    open(found[0]);
  };
  return html`<div class="course-head"><input
      type="search"
      ?autofocus=${matchMedia('(hover: hover)').matches}
      aria-label=${t.text('picker.search')}
      placeholder=${t.text('picker.search')}
      @input=${({ target }: { target: HTMLInputElement }) => ui.set({ query: target.value })}
      @keydown=${onKey}
    />${progressBar(screen)}</div>
    ${group('picker.main', ({ main }) => main)} ${group('picker.ladder', isRung)}
    ${group('picker.warm-ups', ({ warmUp }) => warmUp)}
    <p class="help" role="status">${found.length === 0 ? t.text('picker.nothing') : nothing}</p>`;
}
