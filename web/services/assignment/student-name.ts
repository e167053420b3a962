// The name that seeds a student's variants on this device.
import * as v from 'valibot';
import type { Table } from '../storage/work-storage.js';

export const LONGEST_NAME = 100;

/** As a hand-in holds it, so that the teacher's page gets the same variants from it. */
export const cleanName = (name: string) => name.trim().slice(0, LONGEST_NAME).trim();

export const NAME_ID = 'current';

export const NAME_TABLE: Table<{ name: string }> = {
  kind: 'student',
  schema: v.object({ name: v.string() }),
};
