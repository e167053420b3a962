// What is kept of the judging of one program. It is stored, so it holds no large text.
import * as v from 'valibot';
import { VERDICTS } from '../../../services/progress/problem-progress.js';

export const LONGEST_OUTPUT = 500;

export const markSchema = v.object({
  /** `?` where the browser could not tell. */
  verdict: v.picklist([...VERDICTS, '?']),
  /** Pasted outputs earn none. */
  points: v.optional(v.number()),
  /** Each is its name, its points or null if the browser could not tell, and the most it gives. */
  groups: v.optional(v.array(v.tuple([v.string(), v.nullable(v.number()), v.number()]))),
  /** Why, by the page's language. */
  reason: v.optional(v.record(v.string(), v.string())),
  /** A test is found again by its number, from 1. A random input has none, and is small. */
  failure: v.optional(
    v.object({ test: v.optional(v.number()), input: v.optional(v.string()), output: v.string() }),
  ),
});

export type Mark = v.InferOutput<typeof markSchema>;

/** Whether a limit of the browser may have cost it points. */
export const isUndecided = ({ verdict, groups = [] }: Mark) =>
  verdict === '?' || groups.some(([, points]) => points === null);
