import { defineSeaBattle } from '../element/define.js';
import type { SeaBattleElement } from '../element/sea-battle.js';
import { FullPage } from './full-page.js';

export function startPage({ singleFile }: { singleFile: boolean }): void {
  defineSeaBattle({ site: location.href.split(/[?#]/)[0] });
  const element = document.querySelector('sea-battle') as SeaBattleElement;
  element.attachPage((context) => new FullPage(context, singleFile));
}
