// The class table in localStorage. What is stored must open in every later release. Each file has
// entries of its own, so two tabs never overwrite each other's files.
import * as v from 'valibot';
import { assignmentSchema } from '../../../services/assignment/assignment.js';
import { progressSchema } from '../../../services/progress/problem-progress.js';
import type { Table, WorkStorage } from '../../../services/storage/work-storage.js';
import { SEPARATORS } from './gradebook/grades.js';
import { markSchema } from './mark.js';
import { rosterSchema } from './roster/roster.js';

const text = v.optional(v.string());

const fileSchema = v.object({
  id: v.string(),
  // These are a `StudentWork`.
  name: v.string(),
  typedName: text,
  participantId: text,
  file: v.string(),
  handedIn: text,
  assignment: v.optional(assignmentSchema),
  programs: v.record(v.string(), progressSchema),
  /** `problem` is the teacher's choice. It is '' for a file that is no solution. */
  sources: v.array(v.object({ fileName: v.string(), code: v.string(), problem: text })),
  /** The student in the roster whom the teacher chose, or '' for nobody. */
  rosterKey: text,
  /** The id of a file that the teacher says is the same student's. */
  sameAs: text,
  /** The points that the teacher entered, by column. */
  entered: v.optional(v.record(v.string(), v.number())),
});

const marksSchema = v.object({
  seed: v.string(),
  /** `place` is an attempt's in its file, and `problem` the id that it was judged for. */
  marks: v.array(v.object({ place: v.string(), problem: v.string(), mark: markSchema })),
});

const settingsSchema = v.object({
  /** Of the tests. It never leaves this device. */
  seed: text,
  /** The id of the assignment in view, or '' for the files that have none. */
  chosen: text,
  roster: v.optional(rosterSchema),
  separator: v.optional(v.picklist(SEPARATORS)),
});

export type ClassFile = v.InferOutput<typeof fileSchema>;
export type FileMarks = v.InferOutput<typeof marksSchema>;
export type StoredMark = FileMarks['marks'][number];
type Settings = v.InferOutput<typeof settingsSchema>;

/** All that a removal takes away. */
export interface RemovedFile {
  file: ClassFile;
  marks: FileMarks | undefined;
}

const FILES: Table<ClassFile> = { kind: 'class', schema: fileSchema };
const MARKS: Table<FileMarks> = { kind: 'class', schema: marksSchema };
const SETTINGS: Table<Settings> = { kind: 'class', schema: settingsSchema };

/** 64 bits. `Math.random` could be predicted from the ids that students see. */
export const randomId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

export class ClassStore {
  constructor(private readonly storage: WorkStorage) {}

  get files(): ClassFile[] {
    const ids = this.storage.ids(FILES).filter((id) => id.startsWith('file:'));
    return ids.sort().flatMap((id) => this.storage.get(FILES, id) ?? []);
  }

  get settings(): Settings {
    return this.storage.get(SETTINGS, 'settings') ?? {};
  }

  /** Whether some of it would be lost with the page. */
  get isUnsaved(): boolean {
    return this.storage.unsavedIds(FILES).length > 0;
  }

  /** Marks from another seed do not compare with the present ones, and are left out. */
  marksOf(id: string): StoredMark[] {
    const stored = this.storage.get(MARKS, `marks:${id}`);
    return stored && stored.seed === this.settings.seed ? stored.marks : [];
  }

  changeSettings(change: Settings): void {
    const settings = this.storage.getFresh(SETTINGS, 'settings');
    this.storage.set(SETTINGS, 'settings', { ...settings, ...change });
  }

  add(file: ClassFile, marks?: FileMarks): void {
    this.storage.set(FILES, `file:${file.id}`, file);
    if (marks) this.storage.set(MARKS, `marks:${file.id}`, marks);
  }

  change(id: string, change: (file: ClassFile) => Partial<ClassFile>): void {
    const file = this.storage.getFresh(FILES, `file:${id}`);
    if (file) this.add({ ...file, ...change(file) });
  }

  /** With no `mark`, the old one is forgotten. A file that another tab has removed gets none. */
  setMark(id: string, seed: string, place: string, marked?: Omit<StoredMark, 'place'>): void {
    if (!this.storage.getFresh(FILES, `file:${id}`)) return;
    const stored = this.storage.getFresh(MARKS, `marks:${id}`);
    const others = stored?.seed === seed ? stored.marks : [];
    const isReplaced = (each: StoredMark) =>
      each.place === place && (!marked || each.problem === marked.problem);
    const marks = others.filter((each) => !isReplaced(each));
    if (marked) marks.push({ place, ...marked });
    this.storage.set(MARKS, `marks:${id}`, { seed, marks });
  }

  remove(file: ClassFile): RemovedFile {
    const marks = this.storage.getFresh(MARKS, `marks:${file.id}`);
    this.storage.remove(FILES, `file:${file.id}`);
    this.storage.remove(MARKS, `marks:${file.id}`);
    return { file, marks };
  }
}
