import * as v from 'valibot';
import { CODINGS, sourceSchema } from '../runner/languages/index.js';
// What links and drafts store. Stored data must open in every later release: add fields with
// defaults, or raise the version and migrate. tests/formats keeps a sample of each version.

import { type LabWork, NEW_LAB, toLabWork } from '../../features/lab/work.js';
import type { Coding, Source } from '../runner/languages/index.js';

export const FORMAT_VERSION = 1;

export const TABS = ['problem', 'program', 'lab'] as const;
export type Tab = (typeof TABS)[number];

/** What a student has made of one problem; the unit of undo. */
export interface Work {
  input: string;
  /** Which field of the input is on the board. */
  part: number;
  /** An output to check. */
  attempt: string;
  /** An output drawn on the board. */
  sketch: string;
}

export interface Snapshot extends Work {
  problem: string;
  tab: Tab;
  sketching: boolean;
  /** How many steps of the replay are shown. */
  step: number;
  /** Where `problem` is the lab. Its `input` is then empty. */
  lab?: LabWork;
  coding?: Coding | undefined;
  /** A program that came from elsewhere, and is not the student's own draft. */
  program?: Source | undefined;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isIndex = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) < 2 ** 31;

/** Nothing for data that is not a whole snapshot. */
export function toSnapshot(data: unknown): Snapshot | undefined {
  if (!isRecord(data)) return undefined;
  const { problem, input, part = 0, attempt = '', sketch = '', sketching = false, step = 0 } = data;
  const tab = TABS.find((name) => name === (data.tab ?? 'problem'));
  const isWhole =
    typeof problem === 'string' &&
    typeof input === 'string' &&
    typeof attempt === 'string' &&
    typeof sketch === 'string' &&
    typeof sketching === 'boolean' &&
    isIndex(part) &&
    isIndex(step);
  const [coding, program] = [
    v.parse(v.fallback(v.optional(v.picklist(CODINGS)), undefined), data.coding),
    v.parse(v.fallback(v.optional(sourceSchema), undefined), data.program),
  ];
  if (!isWhole || !tab || (data.program !== undefined && !program)) return undefined;
  const snapshot = { problem, tab, input, part, attempt, sketch, sketching, step, coding, program };
  if (data.lab === undefined) return snapshot;
  const lab = isRecord(data.lab) && toLabWork(data.lab);
  return lab ? { ...snapshot, lab } : undefined;
}

export function isSameWork(draft: Snapshot, work: Partial<Snapshot>): boolean {
  const { input, attempt = '', sketch = '' } = work;
  const labOf = ({ lab = NEW_LAB }: Partial<Snapshot>) => JSON.stringify({ ...lab, mode: null });
  return (
    draft.input === input &&
    draft.attempt === attempt &&
    draft.sketch === sketch &&
    labOf(draft) === labOf(work)
  );
}
