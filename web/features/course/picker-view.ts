// The list of problems, with a search box.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { until } from 'lit/directives/until.js';
import type { ProblemInfo, Scene } from '../../../wasm/types.js';
import type { Key, Translator } from '../../lib/translator.js';
import type { Standing } from '../../services/progress/problem-progress.js';
import { thumbnail } from '../../ui/board/thumbnail.js';
import { progressBar, standingView, type Totals } from './progress-view.js';
import { searchProblems } from './search.js';

export interface PickerProps {
  /** The ladder is numbered over all the problems, whichever are on offer. */
  all: ProblemInfo[];
  offered: ProblemInfo[];
  current: string | undefined;
  query: string;
  totals: Totals;
  standingOf(id: string): Standing;
  sceneOf(info: ProblemInfo): Promise<Scene | undefined>;
  onSearch(query: string): void;
  onOpen(id: string): void;
}

const isOnLadder = ({ main, warmUp }: ProblemInfo) => !main && !warmUp;

function card(t: Translator, { all, standingOf, sceneOf }: PickerProps, info: ProblemInfo) {
  const { id, source, originalTitles, opening } = info;
  const number = all.filter(isOnLadder).indexOf(info) + 1;
  const picture = () =>
    sceneOf(info).then(
      (scene) => (scene && thumbnail(t, scene)) ?? opening,
      () => nothing,
    );
  return html`<span class="thumbnail figure" aria-hidden="true">${guard([info], () => until(picture()))}</span>
    <span class="problem-card">
      <b>${number ? html`<span class="rung">${number}.</span> ` : nothing}${t.title(id)}</b>
      <span>${t.problem(id, 'technique')}</span>
      <small>${[source, originalTitles.map((title) => `«${title}»`).join(', ')].filter(Boolean).join(' · ')}</small>
      ${standingView(t, standingOf(id))}
    </span>`;
}

export function pickerView(t: Translator, props: PickerProps) {
  const { offered, current, query, totals, onSearch, onOpen } = props;
  const found = searchProblems(offered, query);
  const entry = (info: ProblemInfo) => html`<li>
    <button type="button" aria-current=${info.id === current} @click=${() => onOpen(info.id)}>
      ${card(t, props, info)}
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
    if (found[0]) onOpen(found[0].id);
  };
  return html`<div class="course-head"><input
      type="search"
      ?autofocus=${matchMedia('(hover: hover)').matches}
      aria-label=${t.text('picker.search')}
      placeholder=${t.text('picker.search')}
      @input=${({ target }: { target: HTMLInputElement }) => onSearch(target.value)}
      @keydown=${onKey}
    />${progressBar(t, totals)}</div>
    ${group('picker.main', ({ main }) => main)} ${group('picker.ladder', isOnLadder)}
    ${group('picker.warm-ups', ({ warmUp }) => warmUp)}
    <p class="help" role="status">${found.length === 0 ? t.text('picker.nothing') : nothing}</p>`;
}
