// What a teacher sets for a class. It is stored in links, SCORM zips and hand-ins, and must open in
// every later release.
import * as v from 'valibot';
import { LONGEST_LINK, parseFragment, toFragment } from '../storage/link.js';

export const LONGEST_TITLE = 100;
export const MOST_PROBLEMS = 26;

export const assignmentSchema = v.object({
  /** Random. It stays the same when the teacher edits the assignment. */
  id: v.pipe(v.string(), v.regex(/^[a-z0-9]{1,20}$/)),
  title: v.pipe(v.string(), v.maxLength(LONGEST_TITLE)),
  /** Ids of problems and variants, in the teacher's order. */
  problems: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MOST_PROBLEMS)),
  /** In milliseconds since 1970, so that it is the same moment in every time zone. */
  due: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(8e15))),
  /** Whether these are open to the student. */
  hints: v.boolean(),
  editorials: v.boolean(),
  /** Whether each student's name seeds variants of their own. */
  personal: v.boolean(),
});

export type Assignment = v.InferOutput<typeof assignmentSchema>;

/** The value of the `assignment` option. The schema's limits keep it far below the longest link. */
export const packAssignment = async (assignment: Assignment) =>
  (await toFragment(assignment, LONGEST_LINK)) ?? '';

export const unpackAssignment = (packed: string) => parseFragment(packed, assignmentSchema);
