// The last problem, the language and the theme, in localStorage.
import * as v from 'valibot';
import { lenient } from '../../lib/schemas.js';
import { readLocal, writeLocal } from '../../services/storage/local.js';

const settingsSchema = v.object({
  problem: lenient(v.string()),
  lang: lenient(v.string()),
  theme: lenient(v.string()),
});

export type Settings = Partial<v.InferOutput<typeof settingsSchema>>;

export const loadSettings = (): Settings => readLocal('settings', settingsSchema) ?? {};

export const saveSettings = (change: Settings) =>
  writeLocal('settings', { ...loadSettings(), ...change });
