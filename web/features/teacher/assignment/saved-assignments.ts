// The assignments that the teacher has made on this device.
import * as v from 'valibot';
import { type Assignment, assignmentSchema } from '../../../services/assignment/assignment.js';
import type { Table, WorkStorage } from '../../../services/storage/work-storage.js';

const entrySchema = v.object({
  assignment: assignmentSchema,
  /** When it was last saved, in milliseconds since 1970. */
  time: v.number(),
});

const TABLE: Table<v.InferOutput<typeof entrySchema>> = { kind: 'assignment', schema: entrySchema };

export class SavedAssignments {
  constructor(private readonly storage: WorkStorage) {}

  /** The newest first. */
  get all(): Assignment[] {
    return this.storage
      .ids(TABLE)
      .flatMap((id) => this.storage.get(TABLE, id) ?? [])
      .sort((a, b) => b.time - a.time)
      .map(({ assignment }) => assignment);
  }

  /** Whether some of them would be lost with the page. */
  get isUnsaved(): boolean {
    return this.storage.unsavedIds(TABLE).length > 0;
  }

  get(id: string): Assignment | undefined {
    return this.storage.get(TABLE, id)?.assignment;
  }

  save(assignment: Assignment): void {
    this.storage.set(TABLE, assignment.id, { assignment, time: Date.now() });
  }

  remove(id: string): void {
    this.storage.remove(TABLE, id);
  }
}
