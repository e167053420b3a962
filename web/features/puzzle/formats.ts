// A puzzle as storage and links hold it. tests/formats keeps a sample of each.
import * as v from 'valibot';

export const LEVELS = ['easy', 'medium', 'hard'] as const;

// These bounds only keep absurd data from the core, which checks the rules.
const BOUND = 1000;
const sums = v.pipe(
  v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(BOUND))),
  v.maxLength(BOUND),
);
const text = v.pipe(v.string(), v.maxLength(BOUND));
const rows = v.pipe(v.array(text), v.maxLength(BOUND));

const puzzleSchema = v.object({ rowSums: sums, columnSums: sums, fleet: text, board: rows });

/** A link holds no marks, as those of a solved puzzle are its solution. */
export const linkSchema = v.object({ puzzle: puzzleSchema, level: v.optional(v.picklist(LEVELS)) });

const entryFields = v.object({
  ...linkSchema.entries,
  source: v.picklist(['daily', 'generated', 'entered', 'link']),
  /** The day whose puzzle it is. */
  date: v.optional(v.pipe(v.string(), v.isoDate())),
  marks: rows,
  /** The marks that Start again last removed. */
  erased: v.optional(rows),
  isSolved: v.boolean(),
  /** When it was last opened or marked. */
  time: v.number(),
});

const widths = (board: string[]) => board.map((row) => row.length).join();

export const entrySchema = v.pipe(
  entryFields,
  v.check(({ puzzle, marks, erased = marks }) =>
    [marks, erased].every((each) => widths(each) === widths(puzzle.board)),
  ),
);

export type StoredPuzzle = v.InferOutput<typeof puzzleSchema>;
export type Entry = v.InferOutput<typeof entrySchema>;

/** A puzzle and where it came from, without the work on it. */
export type PuzzleInfo = Pick<Entry, 'puzzle' | 'level' | 'source' | 'date'>;

/** Equal for two copies of one puzzle. */
export const keyOf = ({ rowSums, columnSums, fleet, board }: StoredPuzzle) =>
  JSON.stringify([rowSums, columnSums, fleet, board]);
