// A draft, a program or an output as the history keeps it. It must open in every later release.
import * as v from 'valibot';
import { lenient } from '../../lib/schemas.js';
import type { SnapshotFormat } from '../storage/snapshot.js';
import { VERDICTS } from './problem-progress.js';

const common = {
  problem: v.string(),
  /** When it was replaced, in milliseconds since 1970. */
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
};

export const versionSchema = (snapshots: SnapshotFormat) =>
  v.variant('kind', [
    v.object({ ...common, kind: v.literal('draft'), draft: snapshots.schema }),
    v.object({
      ...common,
      kind: v.literal('program'),
      coding: v.string(),
      code: v.string(),
      /** Present if it was submitted. */
      verdict: lenient(v.picklist(VERDICTS)),
    }),
    v.object({ ...common, kind: v.literal('output'), input: v.string(), output: v.string() }),
  ]);

export type Version = v.InferOutput<ReturnType<typeof versionSchema>>;

type WithoutTime<Each> = Each extends unknown ? Omit<Each, 'time'> : never;

/** One piece of work, whether present or replaced. */
export type Work = WithoutTime<Version>;

/** The fields of a problem's progress that hold texts: programs by language, outputs by input. */
export const TEXT_FIELDS = ['code', 'outputs'] as const;
export type TextField = (typeof TEXT_FIELDS)[number];

export const textAsWork = (problem: string, field: TextField, key: string, text: string): Work =>
  field === 'code'
    ? { problem, kind: 'program', coding: key, code: text }
    : { problem, kind: 'output', input: key, output: text };

export function isSameWork(a: Work, b: Work, snapshots: SnapshotFormat): boolean {
  if (a.problem !== b.problem) return false;
  switch (a.kind) {
    case 'draft':
      return b.kind === 'draft' && snapshots.isSameWork(a.draft, b.draft);
    case 'program':
      return b.kind === 'program' && a.coding === b.coding && a.code === b.code;
    case 'output':
      return b.kind === 'output' && a.input === b.input && a.output === b.output;
  }
}
