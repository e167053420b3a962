// The dialog that starts a new puzzle, or returns to an earlier one.
import { html, nothing } from 'lit';
import type { Reason } from '../../lib/reason.js';
import type { Translator } from '../../lib/translator.js';
import { button, choices, iconButton, labelled } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import { refusalView } from '../../ui/widgets/refusal.js';
import { type Entry, LEVELS } from './formats.js';
import { detailsOf, titleOf } from './names.js';
import { type Recipe, SIDES, type Side } from './recipes.js';
import { standingOf } from './saved-puzzles.js';

export interface ChooserProps {
  recipe: Recipe;
  today: string;
  recent: Entry[];
  removed: Entry[];
  isOpening: boolean;
  refusal: Reason | undefined;
  onRecipe(change: Partial<Recipe>): void;
  onGenerate(): unknown;
  onDaily(): unknown;
  onEnter(): unknown;
  onOpen(entry: Entry): unknown;
  onRemove(entry: Entry): void;
  onPutBack(entry: Entry): void;
}

function entryView(t: Translator, props: ChooserProps, entry: Entry) {
  const isRemoved = props.removed.includes(entry);
  const standing = isRemoved ? 'removed' : standingOf(entry);
  const title = titleOf(t, entry, props.today);
  const action = isRemoved
    ? iconButton('undo', t.text('puzzle.put-back', { title }), () => props.onPutBack(entry))
    : iconButton('clear', t.text('puzzle.remove', { title }), () => props.onRemove(entry));
  return html`<li>
    <button type="button" class="puzzle-open" ?disabled=${isRemoved} @click=${() => props.onOpen(entry)}>
      <b>${title}</b>
      <small>${detailsOf(t, entry)} · ${t.dateTime(entry.time)}</small>
      <span class="standing ${standing === 'solved' ? '' : 'tried'}">${standing === 'solved' ? icon('check') : nothing}${t.text(`puzzle.standing.${standing}`)}</span>
    </button>
    ${action}
  </li>`;
}

/** The last used comes first. A deleted one keeps its place, and so its button keeps the focus. */
function recentView(t: Translator, props: ChooserProps) {
  const entries = [...props.recent, ...props.removed].sort((a, b) => b.time - a.time);
  if (entries.length === 0) return nothing;
  return html`<h3>${t.text('puzzle.recent')}</h3>
    <ul class="puzzle-recent">${entries.map((entry) => entryView(t, props, entry))}</ul>`;
}

/** Asks first, as what cannot be read cannot be put back. */
export const unreadableView = (t: Translator, onRemove: () => void, onKeep: () => void) =>
  html`<p>${t.text('puzzle.unreadable.help')}</p>
    <div class="actions">
      ${button(undefined, t.text('puzzle.unreadable.keep'), onKeep)}
      ${button('clear', t.text('puzzle.unreadable.confirm'), onRemove)}
    </div>`;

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
