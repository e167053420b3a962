import { html, nothing } from 'lit';
import { canEmbed, openEmbed } from '../../features/teacher/embed-view.js';
import type { Key } from '../../lib/translator.js';
import { THEMES } from '../../services/state/options.js';
import { button, select } from '../../ui/widgets/controls.js';
import type { IconName } from '../../ui/widgets/icons.js';
import { chooseFile, hasProgram, savePicture } from '../file-drop.js';
import { shareLink } from './link-dialog.js';
import type { Screen } from './screen.js';

export function menu(screen: Screen) {
  const { t, desk, ui, scene, options, editable, host } = screen;
  const item = (shown: unknown, name: IconName, label: Key, action: () => unknown) =>
    shown
      ? button(name, t.text(label), () => {
          ui.close();
          void action();
        })
      : nothing;
  const partCount = editable && !desk.error ? (scene?.parts.length ?? 0) : 0;
  const isForPrograms = hasProgram(screen);
  const themes = THEMES.map((theme) => [theme, t.text(`theme.${theme}`)] as const);
  const group = (...items: unknown[]) =>
    items.some((each) => each !== nothing) ? html`<div class="menu-items">${items}</div>` : nothing;
  const board = group(
    item(partCount > 0, 'plus', 'menu.add-part', () => desk.edit({ kind: 'add-part' })),
    item(partCount > 1, 'minus', 'menu.remove-part', () => desk.edit({ kind: 'remove-part' })),
    item(editable, 'open', 'input.open', () => chooseFile(screen, 'input')),
    item(host.siteUrl, 'link', 'menu.link', () => shareLink(screen)),
    item(scene?.board && options.panels.has('board'), 'picture', 'menu.picture', () =>
      savePicture(screen),
    ),
  );
  const student = group(
    item(isForPrograms, 'flag', 'menu.progress', () => ui.open('progress')),
    item(isForPrograms, 'send', 'menu.hand-in', () => ui.open('hand-in')),
    item(host.shell && !host.shell.offline.singleFile, 'cloud', 'menu.offline', () =>
      ui.open('offline'),
    ),
    item(host.shell, 'person', 'menu.new-student', () => ui.open('new-student')),
  );
  const coach = group(
    item(canEmbed(screen), 'code', 'embed.title', () => openEmbed(screen)),
    item(isForPrograms && !options.exercise, 'table', 'menu.class', () => ui.open('class')),
    item(isForPrograms && !screen.concealed && !screen.lab, 'download', 'menu.tests', () =>
      ui.open('tests'),
    ),
    item(scene, 'projector', 'menu.projector', () => ui.open('projector')),
    item(host.shell && options.panels.has('statement') && !screen.lab, 'print', 'menu.print', () =>
      setTimeout(print),
    ),
  );
  return html`${board}${student}${coach}
    <div class="menu-settings">
      <label>
        ${t.text('menu.theme')}
        ${select(t.text('menu.theme'), themes, options.theme, (theme) => host.setAttribute('theme', theme))}
      </label>
    </div>`;
}
