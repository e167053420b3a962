// What the lab stores in links and drafts.
import type { LabMode } from '../../../wasm/lab-types.js';
import type { Touching } from '../../../wasm/types.js';

/** The lab goes by this name wherever a problem's id may stand. */
export const LAB = 'lab';

export const LAB_MODES: LabMode[] = ['count', 'validate', 'hardest', 'deal'];
export const TOUCHING_RULES: Touching[] = ['none', 'corners', 'any'];

export const LAB_PRESETS = {
  russian: { fleet: '4 3 3 2 2 2 1 1 1 1', touching: 'none' },
  'milton-bradley': { fleet: '5 4 3 3 2', touching: 'any' },
  german: { fleet: '5 4 4 3 3 3 2 2 2 2', touching: 'none' },
  'l-shaped': { fleet: 'L7 L5 L3 L3 1 1', touching: 'none' },
} as const;

export interface LabWork {
  mode: LabMode;
  fleet: string;
  touching: Touching;
  anyNumber: boolean;
  seed: number;
  /** The boards: misses, hits and sunk ships; a fleet to validate; an order of shots. */
  marks: string;
  drawing: string;
  order: string;
}

export const BOARD_OF_MODE = {
  count: 'marks',
  deal: 'marks',
  validate: 'drawing',
  hardest: 'order',
} as const;

const EMPTY_BOARD = '..........\n'.repeat(10);
const rowOfShots = (row: number) =>
  Array.from({ length: 10 }, (_, i) => 10 * row + i + 1).join(' ');

export const NEW_LAB: LabWork = {
  mode: 'count',
  ...LAB_PRESETS.russian,
  anyNumber: false,
  seed: 1,
  marks: EMPTY_BOARD,
  drawing: EMPTY_BOARD,
  order: Array.from({ length: 10 }, (_, row) => `${rowOfShots(row)}\n`).join(''),
};

/** Nothing for data that is not the lab's work. */
export function toLabWork(data: Record<string, unknown>): LabWork | undefined {
  const entries = Object.entries(NEW_LAB).map(([key, usual]) => [key, data[key] ?? usual] as const);
  const work = Object.fromEntries(entries) as unknown as LabWork;
  const isWhole =
    entries.every(([key, value]) => typeof value === typeof NEW_LAB[key as keyof LabWork]) &&
    LAB_MODES.includes(work.mode) &&
    TOUCHING_RULES.includes(work.touching) &&
    work.seed >>> 0 === work.seed;
  return isWhole ? work : undefined;
}

export interface LabOptions {
  mode?: string | undefined;
  fleet?: string | undefined;
  touching?: string | undefined;
  input?: string | undefined;
}

/** `work` with whatever a link's or an element's options say in its place. */
export function withOptions(work: LabWork, options: LabOptions): LabWork {
  const mode = LAB_MODES.find((name) => name === options.mode) ?? work.mode;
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
