// What the Lab stores in links and drafts, and the options that set it up.
import * as v from 'valibot';
import type { LabSetup } from '../../../wasm/lab-types.js';
import { isShallowEqual } from '../../lib/objects.js';
import { randomSeed } from '../../lib/random.js';
import { notArray } from '../../lib/schemas.js';
import type { BoardKind, OptionValues } from '../../services/state/board-state.js';
import type { Snapshot } from '../../services/storage/snapshot.js';
import { PRESETS, TOUCHING_RULES } from '../../ui/fleet/presets.js';

declare module '../../services/storage/snapshot.js' {
  interface Snapshot {
    /** Where `problem` is `lab`. The snapshot's own `input` is then empty. A link has only a part. */
    lab?: Partial<LabWork>;
  }
}

export interface LabWork extends LabSetup {
  /** Deal's own board. Until it has one, it shows Count's `marks`, which it never changes. */
  dealMarks?: string | undefined;
  /** The seed that Deal was first opened on. It is not the user's work, as nobody asked for it. */
  firstSeed?: number | undefined;
}

export const MODES = ['count', 'validate', 'hardest', 'deal'] as const;

/** Which of its boards the core reads for a mode. */
export const BOARD_OF_MODE = {
  count: 'marks',
  deal: 'marks',
  validate: 'drawing',
  hardest: 'order',
} as const;

/** What each mode edits, beside the rules. Its board comes first. */
export const KEYS_OF_MODE = {
  count: ['marks'],
  validate: ['drawing', 'anyNumber'],
  hardest: ['order'],
  deal: ['dealMarks', 'seed'],
} as const;

const EMPTY_BOARD = '..........\n'.repeat(10);
const rowOfShots = (row: number) =>
  Array.from({ length: 10 }, (_, i) => 10 * row + i + 1).join(' ');
const ROW_BY_ROW = Array.from({ length: 10 }, (_, row) => `${rowOfShots(row)}\n`).join('');

const seedSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

const workSchema = notArray(
  v.object({
    mode: v.nullish(v.picklist(MODES), 'count'),
    fleet: v.nullish(v.string(), PRESETS.russian.fleet),
    touching: v.nullish(v.picklist(TOUCHING_RULES), PRESETS.russian.touching),
    anyNumber: v.nullish(v.boolean(), false),
    seed: v.nullish(seedSchema, 1),
    marks: v.nullish(v.string(), EMPTY_BOARD),
    drawing: v.nullish(v.string(), EMPTY_BOARD),
    order: v.nullish(v.string(), ROW_BY_ROW),
    dealMarks: v.optional(v.string()),
    firstSeed: v.optional(seedSchema),
  }),
);

export const DEFAULT_WORK: LabWork = v.parse(workSchema, {});

export const workIn = ({ lab }: Partial<Snapshot>): LabWork => ({ ...DEFAULT_WORK, ...lab });

/** All that the mode in view can change. */
export function partOf(work: LabWork): Partial<LabWork> {
  const keys = ['mode', 'fleet', 'touching', ...KEYS_OF_MODE[work.mode]] as const;
  return Object.fromEntries(keys.map((key) => [key, work[key]]));
}

export const showsCountMarks = ({ mode, dealMarks }: LabWork) =>
  mode === 'deal' && dealMarks === undefined;

/** The work as the core takes it. */
export const setupOf = ({ dealMarks, firstSeed: _, ...setup }: LabWork): LabSetup =>
  setup.mode === 'deal' ? { ...setup, marks: dealMarks ?? setup.marks } : setup;

/** The change that makes Deal start from `seed`. None if Deal has had a seed before. */
export function firstDeal(work: LabWork, seed: number): Partial<LabWork> {
  const hasSeed = work.firstSeed !== undefined || work.seed !== DEFAULT_WORK.seed;
  return hasSeed ? {} : { seed, firstSeed: seed };
}

const isFirstDeal = ({ seed, firstSeed = DEFAULT_WORK.seed }: LabWork) => seed === firstSeed;

/** Looking at another mode is no edit, even where that deals the first fleet. */
function isSameWork(a: LabWork, b: LabWork): boolean {
  const seed = isFirstDeal(a) && isFirstDeal(b) ? a.seed : b.seed;
  return isShallowEqual(a, { ...b, mode: a.mode, seed, firstSeed: a.firstSeed });
}

/** `work` with whatever a link's or an element's options say in its place. */
export function withOptions(work: LabWork, options: OptionValues): LabWork {
  const mode = MODES.find((name) => name === options.mode) ?? work.mode;
  const touching = TOUCHING_RULES.find((rule) => rule === options.touching) ?? work.touching;
  const board = BOARD_OF_MODE[mode];
  return {
    ...work,
    mode,
    touching,
    fleet: options.fleet ?? work.fleet,
    [board]: options.input ?? work[board],
    ...(mode === 'deal' && options.input !== undefined && { dealMarks: undefined }),
  };
}

export const labStorage: Omit<BoardKind, 'load'> = {
  id: 'lab',
  options: { mode: MODES, fleet: undefined, touching: TOUCHING_RULES },
  fields: { lab: v.optional(workSchema) },
  fromOptions(options) {
    const work = withOptions(DEFAULT_WORK, options);
    const dealt = work.mode === 'deal' && firstDeal(work, randomSeed());
    return { input: '', lab: { ...work, ...dealt } };
  },
  isSameWork: (a, b) => isSameWork(workIn(a), workIn(b)),
  rulesIn(snapshot) {
    const { fleet, touching, marks } = workIn(snapshot);
    return { fleet, touching, board: marks };
  },
  textOf(snapshot) {
    if (!snapshot.lab) return '';
    const work = workIn(snapshot);
    const boards = MODES.map((mode) => KEYS_OF_MODE[mode][0]).flatMap((key) =>
      work[key] === DEFAULT_WORK[key] ? [] : (work[key]?.trimEnd() ?? []),
    );
    return [work.fleet, ...boards].join('\n\n');
  },
};
