// One problem in the course: its picture, difficulty and the student's progress.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import type { ProblemInfo, Scene } from '../../../wasm/types.js';
import type { Key, Translator } from '../../lib/translator.js';
import { thumbnail } from '../../ui/board/thumbnail.js';
import { icon } from '../../ui/widgets/icons.js';
import { type ProblemResult, standingView } from './progress-view.js';

const DIFFICULTIES = [1, 2, 3, 4, 5];

/** What each of the three main problems asks for. */
const MAIN_TASKS: Record<string, Key> = {
  'last-boat': 'course.count',
  'l-ships': 'course.validate',
  'hardest-fleet': 'course.solve',
};

export interface CardProps {
  current: string | undefined;
  resultOf(id: string): ProblemResult;
  sceneOf(info: ProblemInfo): Promise<Scene | undefined>;
  onOpen(id: string): void;
}

export function pictureView(t: Translator, info: ProblemInfo, { sceneOf }: CardProps) {
  const picture = () =>
    sceneOf(info).then(
      (scene) => (scene && thumbnail(t, scene)) ?? info.opening,
      () => nothing,
    );
  return html`<span class="thumbnail figure" aria-hidden="true">${guard([info], () => until(picture()))}</span>`;
}

function difficultyView(t: Translator, { difficulty }: ProblemInfo) {
  const label = t.text('course.difficulty', { level: difficulty, levels: DIFFICULTIES.length });
  return html`<span class="difficulty" role="img" aria-label=${label} title=${label}>${DIFFICULTIES.map(
    (level) => html`<i class=${level <= difficulty ? 'filled' : ''}></i>`,
  )}</span>`;
}

export function byHandView(t: Translator, { handBoards }: ProblemInfo, { byHand }: ProblemResult) {
  if (byHand === 0) return nothing;
  const solved = Math.min(byHand, handBoards);
  return html`<span class="hand-progress">${icon('pencil')}${t.text('course.by-hand', { solved, boards: handBoards })}</span>`;
}

/** The technique is half of the solution, so it waits for a tap. */
function detailsView(t: Translator, { id, originalTitles }: ProblemInfo) {
  const label = t.text('course.details', { title: t.title(id) });
  const aliases = originalTitles.map((title) => `«${title}»`).join(', ');
  return html`<details>
    <summary aria-label=${label} title=${label}>${icon('info')}</summary>
    <p>${t.text('course.technique', { technique: t.problem(id, 'technique') })}</p>
    ${aliases ? html`<p>${t.text('course.aliases', { aliases })}</p>` : nothing}
  </details>`;
}

/** `number` is its place in the course. A warm-up has none. */
export function cardView(
  t: Translator,
  info: ProblemInfo,
  number: number | undefined,
  props: CardProps,
) {
  const { id, main, source } = info;
  const result = props.resultOf(id);
  return html`<li class=${id === props.current ? 'current' : ''}>
    <button type="button" class="problem-card" aria-current=${id === props.current} @click=${() => props.onOpen(id)}>
      ${pictureView(t, info, props)}
      <span class="problem-lines">
        <b>${number ? html`<span class="problem-number">${number}.</span> ` : nothing}${t.fullTitle(id)}</b>
        <small>${difficultyView(t, info)}${main ? html`<span class="main-mark">${t.text('course.main-mark')}</span>` : nothing}${source}</small>
        <span class="problem-results">${standingView(t, result)}${byHandView(t, info, result)}</span>
      </span>
    </button>
    ${detailsView(t, info)}
  </li>`;
}

export function mainTileView(t: Translator, info: ProblemInfo, props: CardProps) {
  const task = MAIN_TASKS[info.id];
  const isSolved = props.resultOf(info.id).standing === 'solved';
  return html`<li><button type="button" @click=${() => props.onOpen(info.id)}>
    ${pictureView(t, info, props)}
    <span class="problem-lines">
      <small>${task ? t.text(task) : nothing}${isSolved ? html`<span class="tile-solved" role="img" aria-label=${t.text('standing.solved')}>${icon('check')}</span>` : nothing}</small>
      <b>${t.title(info.id)}</b>
    </span>
  </button></li>`;
}
