import { html, nothing } from 'lit';
import type { MenuItem } from '../../features/feature.js';
import type { Translator } from '../../lib/translator.js';
import { THEMES, type Theme } from '../../services/state/options.js';
import { button, labelled, select } from '../../ui/widgets/controls.js';

type Item = MenuItem<void>;

interface MenuProps {
  items: Item[];
  theme: Theme;
  onChoose(item: Item): void;
  onTheme(theme: Theme): void;
}

const GROUPS: Item['group'][] = ['board', 'student', 'app'];

export function menuView(t: Translator, { items, theme, onChoose, onTheme }: MenuProps) {
  const group = (name: Item['group']) => {
    const buttons = items
      .filter((item) => item.group === name)
      .sort((a, b) => a.order - b.order)
      .map((item) => button(item.icon, t.text(item.label), () => onChoose(item)));
    return buttons.length > 0 ? html`<div class="menu-items">${buttons}</div>` : nothing;
  };
  const themes = labelled(THEMES, (name) => t.text(`theme.${name}`));
  return html`${GROUPS.map(group)}
    <div class="menu-settings">
      <label>${t.text('menu.theme')} ${select(t.text('menu.theme'), themes, theme, onTheme)}</label>
    </div>`;
}
