// What links and drafts store. Stored data must open in every later release: add fields with
// defaults, or raise the version and migrate. tests/formats keeps a sample of each version.
import * as v from 'valibot';
import { lenient } from '../../lib/schemas.js';
import { CODINGS, type Coding, type Source, sourceSchema } from '../runner/languages/index.js';

/** What a student has made of one problem; the unit of undo. */
export interface ProblemWork {
  input: string;
  /** Which field of the input is on the board. */
  part: number;
  /** An output to check. */
  attempt: string;
  /** An output drawn on the board. */
  sketch: string;
}

/** A feature with a board of its own adds its field here, by module augmentation. */
export interface Snapshot extends ProblemWork {
  /** A problem's id, or that of a feature's own board. */
  problem: string;
  tab: string;
  sketching: boolean;
  /** How many steps of the replay are shown. */
  step: number;
  coding?: Coding | undefined;
  /** Shared code, which is not the student's own draft. */
  program?: Source | undefined;
  /** In the address bar: the id of the browser whose draft this is. */
  owner?: string | undefined;
}

/** What a feature adds to the format. */
export interface SnapshotExtension {
  fields: v.ObjectEntries;
  isSameWork(a: Partial<Snapshot>, b: Partial<Snapshot>): boolean;
  /** Its work as plain text, or '' if the snapshot has none. */
  textOf(snapshot: Partial<Snapshot>): string;
}

export interface SnapshotFormat {
  schema: v.GenericSchema<unknown, Snapshot>;
  /** Whether replacing the draft with `work` would lose nothing. */
  isSameWork(draft: Snapshot, work: Partial<Snapshot>): boolean;
  /** All the work in it, for the user to recognise and copy. */
  textOf(snapshot: Snapshot): string;
}

const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1));

export function createSnapshotFormat(
  tabs: readonly string[],
  extensions: readonly SnapshotExtension[],
): SnapshotFormat {
  const fields = {
    problem: v.string(),
    tab: v.nullish(v.picklist(tabs), 'problem'),
    input: v.string(),
    part: v.optional(index, 0),
    attempt: v.optional(v.string(), ''),
    sketch: v.optional(v.string(), ''),
    sketching: v.optional(v.boolean(), false),
    step: v.optional(index, 0),
    coding: lenient(v.picklist(CODINGS)),
    program: v.optional(sourceSchema),
    owner: lenient(v.string()),
  };
  const added: object = Object.assign({}, ...extensions.map((extension) => extension.fields));
  return {
    schema: v.object({ ...fields, ...added }),
    isSameWork: (draft, work) =>
      draft.input === work.input &&
      draft.attempt === (work.attempt ?? '') &&
      draft.sketch === (work.sketch ?? '') &&
      extensions.every((extension) => extension.isSameWork(draft, work)),
    textOf(snapshot) {
      const { input, attempt, sketch } = snapshot;
      const texts = [input, attempt, sketch, ...extensions.map((each) => each.textOf(snapshot))];
      return texts.flatMap((text) => text?.trimEnd() || []).join('\n\n');
    },
  };
}
