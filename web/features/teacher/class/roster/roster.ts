// A class's list of students. It is stored with the class table, and must open in every later release.
import * as v from 'valibot';

/** What a column holds. Several `name` columns are joined, from left to right. */
export const COLUMN_ROLES = ['name', 'id', 'email', 'participant', 'unused'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

const studentSchema = v.object({
  /** Unique in the roster, and the same when the roster is pasted again in another order. */
  key: v.string(),
  name: v.string(),
  id: v.optional(v.string()),
  email: v.optional(v.string()),
  /** From Moodle's grading worksheet. It is the number in the zip's folders, and no user's ID. */
  participantId: v.optional(v.string()),
});

export const rosterSchema = v.object({
  /** What was pasted and how it was read, for editing it again. */
  text: v.string(),
  hasHeader: v.boolean(),
  columns: v.array(v.picklist(COLUMN_ROLES)),
  students: v.array(studentSchema),
});

export type RosterStudent = v.InferOutput<typeof studentSchema>;
export type Roster = v.InferOutput<typeof rosterSchema>;
