import { html, nothing } from 'lit';
import { problemLetter } from '../../lib/problem-letter.js';
import { checkbox } from '../../ui/widgets/controls.js';

const LETTERS = 26;

/** Problems to tick. Where several are ticked, each shows the letter of its place in `ticked`. */
export function problemChecklist(
  offered: { id: string; title: string }[],
  ticked: string[],
  onToggle: (id: string) => void,
) {
  const row = ({ id, title }: (typeof offered)[number]) => {
    const index = ticked.indexOf(id);
    const hasLetter = ticked.length > 1 && index >= 0 && index < LETTERS;
    const letter = hasLetter ? html`<b>${problemLetter(index)}</b>` : nothing;
    return html`<li>${checkbox(html`<span>${title}</span>${letter}`, index >= 0, () => onToggle(id))}</li>`;
  };
  return html`<ul class="problem-checklist">${offered.map(row)}</ul>`;
}
