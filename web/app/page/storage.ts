// What the page keeps in localStorage, beside the programs.
import { eraseLocal, readLocal, writeLocal } from '../../services/storage/local.js';
import { type Snapshot, toSnapshot } from '../../services/storage/snapshot.js';

export interface Settings {
  problem?: string | undefined;
  lang?: string | undefined;
  theme?: string | undefined;
}

export const loadDraft = (problem: string) => toSnapshot(readLocal(`draft:${problem}`));

export const saveDraft = (snapshot: Snapshot) => writeLocal(`draft:${snapshot.problem}`, snapshot);

export function loadSettings(): Settings {
  const stored = readLocal('settings');
  const text = (key: string) => (typeof stored?.[key] === 'string' ? stored[key] : undefined);
  return { problem: text('problem'), lang: text('lang'), theme: text('theme') };
}

export const saveSettings = (change: Settings) =>
  writeLocal('settings', { ...loadSettings(), ...change });

export function eraseWork(): void {
  const { lang, theme } = loadSettings();
  eraseLocal();
  saveSettings({ lang, theme });
  // Other tabs still hold the work, and hear of this.
  writeLocal('erased:at', { time: Date.now() });
}
