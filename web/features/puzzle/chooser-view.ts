// The dialog that starts a new puzzle, or returns to an earlier one.
import { html, nothing } from 'lit';
import type { Reason } from '../../lib/reason.js';
import type { Translator } from '../../lib/translator.js';
import { button, choices, labelled } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import { refusalView } from '../../ui/widgets/refusal.js';
import { type Entry, LEVELS } from './formats.js';
import { detailsOf, titleOf } from './names.js';
import { type Recipe, SIDES, type Side } from './recipes.js';
import { standingOf } from './saved-puzzles.js';

export interface ChooserProps {
  recipe: Recipe;
  today: string;
  /** The last used comes first. */
  recent: Entry[];
  isOpening: boolean;
  refusal: Reason | undefined;
  onRecipe(change: Partial<Recipe>): void;
  onGenerate(): unknown;
  onDaily(): unknown;
  onEnter(): unknown;
  onOpen(entry: Entry): unknown;
}

function recentView(t: Translator, { recent, today, onOpen }: ChooserProps) {
  if (recent.length === 0) return nothing;
  const item = (entry: Entry) => {
    const standing = standingOf(entry);
    return html`<li><button type="button" @click=${() => onOpen(entry)}>
      <span>
        <b>${titleOf(t, entry, today)}</b>
        <small>${detailsOf(t, entry)} · ${t.dateTime(entry.time)}</small>
      </span>
      <span class="standing ${entry.isSolved ? '' : 'tried'}">${entry.isSolved ? icon('check') : nothing}${t.text(`puzzle.standing.${standing}`)}</span>
    </button></li>`;
  };
  return html`<h3>${t.text('puzzle.recent')}</h3>
    <ul class="puzzle-recent">${recent.map(item)}</ul>`;
}

export function chooserView(t: Translator, props: ChooserProps) {
  const { recipe, isOpening, onRecipe } = props;
  const sides = labelled(SIDES.map(String), String);
  const levels = labelled(LEVELS, (level) => t.text(`puzzle.level.${level}`));
  return html`<h3>${t.text('puzzle.size')}</h3>
    ${choices(t.text('puzzle.size'), sides, String(recipe.side), (side) => onRecipe({ side: Number(side) as Side }))}
    <h3>${t.text('puzzle.level')}</h3>
    ${choices(t.text('puzzle.level'), levels, recipe.level, (level) => onRecipe({ level }))}
    ${button('dice', t.text(isOpening ? 'puzzle.making' : 'puzzle.make'), props.onGenerate, { primary: true, disabled: isOpening })}
    ${refusalView(t, props.refusal)}
    <div class="actions">
      ${button('star', t.text('puzzle.source.daily'), props.onDaily)}
      ${button('pencil', t.text('puzzle.enter'), props.onEnter)}
    </div>
    ${recentView(t, props)}`;
}
