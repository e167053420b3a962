// What the Lab stores in links and drafts, and the options that set it up.
import * as v from 'valibot';
import type { LabSetup } from '../../../wasm/page-types.js';
import { isShallowEqual } from '../../lib/objects.js';
import { notArray } from '../../lib/schemas.js';
import type { BoardKind, OptionValues } from '../../services/state/board-state.js';

declare module '../../services/storage/snapshot.js' {
  interface Snapshot {
    /** Where `problem` is `lab`. The snapshot's own `input` is then empty. */
    lab?: LabSetup;
  }
}

export const MODES = ['count', 'validate', 'hardest', 'deal'] as const;
export const TOUCHING_RULES = ['none', 'corners', 'any'] as const;

export const PRESETS = {
  russian: { fleet: '4 3 3 2 2 2 1 1 1 1', touching: 'none' },
  'milton-bradley': { fleet: '5 4 3 3 2', touching: 'any' },
  german: { fleet: '5 4 4 3 3 3 2 2 2 2', touching: 'none' },
  'l-shaped': { fleet: 'L7 L5 L3 L3 1 1', touching: 'none' },
} as const;

/** Which of the stored boards a mode shows as its input. */
export const BOARD_OF_MODE = {
  count: 'marks',
  deal: 'marks',
  validate: 'drawing',
  hardest: 'order',
} as const;

const EMPTY_BOARD = '..........\n'.repeat(10);
const rowOfShots = (row: number) =>
  Array.from({ length: 10 }, (_, i) => 10 * row + i + 1).join(' ');
const ROW_BY_ROW = Array.from({ length: 10 }, (_, row) => `${rowOfShots(row)}\n`).join('');

const workSchema = notArray(
  v.object({
    mode: v.nullish(v.picklist(MODES), 'count'),
    fleet: v.nullish(v.string(), PRESETS.russian.fleet),
    touching: v.nullish(v.picklist(TOUCHING_RULES), PRESETS.russian.touching),
    anyNumber: v.nullish(v.boolean(), false),
    seed: v.nullish(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1)), 1),
    marks: v.nullish(v.string(), EMPTY_BOARD),
    drawing: v.nullish(v.string(), EMPTY_BOARD),
    order: v.nullish(v.string(), ROW_BY_ROW),
  }),
);

export const DEFAULT_WORK: LabSetup = v.parse(workSchema, {});

/** `work` with whatever a link's or an element's options say in its place. */
export function withOptions(work: LabSetup, options: OptionValues): LabSetup {
  const mode = MODES.find((name) => name === options.mode) ?? work.mode;
  const touching = TOUCHING_RULES.find((rule) => rule === options.touching) ?? work.touching;
  const board = BOARD_OF_MODE[mode];
  return {
    ...work,
    mode,
    touching,
    fleet: options.fleet ?? work.fleet,
    [board]: options.input ?? work[board],
  };
}

export const labStorage: Omit<BoardKind, 'load'> = {
  id: 'lab',
  options: { mode: MODES, fleet: undefined, touching: TOUCHING_RULES },
  fields: { lab: v.optional(workSchema) },
  fromOptions: (options) => ({ input: '', lab: withOptions(DEFAULT_WORK, options) }),
  // The mode is only which board is in view.
  isSameWork: ({ lab: a = DEFAULT_WORK }, { lab: b = DEFAULT_WORK }) =>
    isShallowEqual(a, { ...b, mode: a.mode }),
};
