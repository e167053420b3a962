import { defineSeaBattle } from '../element/define.js';
import type { SeaBattleElement } from '../element/sea-battle.js';
import { PageShell } from './full-page.js';
import { OfflineSupport } from './offline.js';

export function startPage({ singleFile }: { singleFile: boolean }): void {
  defineSeaBattle({ site: location.href.split(/[?#]/)[0] });
  const element = document.querySelector('sea-battle') as SeaBattleElement;
  const offline = new OfflineSupport(singleFile, () => element.requestUpdate());
  element.shell = new PageShell(element, offline);
  element.shell.changed();
}
