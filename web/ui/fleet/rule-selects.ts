// The lists from which a game and a touching rule are chosen.
import './texts.js';
import type { Touching } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { labelled, select } from '../widgets/controls.js';
import { type GameRules, PRESET_NAMES, PRESETS, presetOf, TOUCHING_RULES } from './presets.js';

export function gameSelect(t: Translator, rules: GameRules, choose: (rules: GameRules) => void) {
  const present = presetOf(rules);
  const games = labelled(present ? PRESET_NAMES : [...PRESET_NAMES, 'own' as const], (name) =>
    t.text(`fleet.preset.${name}`),
  );
  return select(t.text('fleet.preset'), games, present ?? 'own', (name) => {
    if (name !== 'own') choose(PRESETS[name]);
  });
}

export function touchingSelect(
  t: Translator,
  chosen: Touching,
  choose: (rule: Touching) => void,
  offered: readonly Touching[] = TOUCHING_RULES,
) {
  const rules = labelled(offered, (rule) => t.text(`fleet.touching.${rule}`));
  return select(t.text('fleet.touching'), rules, chosen, choose);
}
