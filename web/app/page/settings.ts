// The last problem, the language, the theme and this browser's id, in localStorage.
import * as v from 'valibot';
import { randomSeed } from '../../lib/random.js';
import { lenient } from '../../lib/schemas.js';
import { readLocal, writeLocal } from '../../services/storage/local.js';

const settingsSchema = v.object({
  problem: lenient(v.string()),
  lang: lenient(v.string()),
  theme: lenient(v.string()),
  owner: lenient(v.string()),
});

export type Settings = Partial<v.InferOutput<typeof settingsSchema>>;

export const loadSettings = (): Settings => readLocal('settings', settingsSchema) ?? {};

export const saveSettings = (change: Settings) =>
  writeLocal('settings', { ...loadSettings(), ...change });

/** A random id that tells the user's own bookmarks from other people's links. */
export function ownerId(): string | undefined {
  if (!loadSettings().owner) saveSettings({ owner: randomSeed().toString(36) });
  return loadSettings().owner;
}
