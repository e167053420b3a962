// The rules of well-known games.
import type { Touching } from '../../../wasm/types.js';

export interface GameRules {
  fleet: string;
  touching: Touching;
}

export const TOUCHING_RULES = ['none', 'corners', 'any'] as const;

export const PRESETS = {
  russian: { fleet: '4 3 3 2 2 2 1 1 1 1', touching: 'none' },
  'milton-bradley': { fleet: '5 4 3 3 2', touching: 'any' },
  german: { fleet: '5 4 4 3 3 3 2 2 2 2', touching: 'none' },
  'l-shaped': { fleet: 'L7 L5 L3 L3 1 1', touching: 'none' },
} as const satisfies Record<string, GameRules>;

export type PresetName = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

/** Undefined for rules of the user's own. */
export const presetOf = ({ fleet, touching }: GameRules) =>
  PRESET_NAMES.find((name) => PRESETS[name].fleet === fleet && PRESETS[name].touching === touching);
