import { shortName } from '../../../lib/files.js';
import { LatestRequest } from '../../../lib/latest-request.js';
import { familyOf } from '../../../lib/problem-id.js';
import { Store } from '../../../lib/store.js';
import type { Key } from '../../../lib/translator.js';
import type { Core } from '../../../services/core/core.js';
import { readArchive } from '../../../services/progress/archive.js';
import { hasWork, type ProblemProgress } from '../../../services/progress/problem-progress.js';
import type { Compile } from '../../../services/runner/types.js';
import type { SnapshotFormat } from '../../../services/storage/snapshot.js';
import type { ProblemCatalogue } from '../../../services/variants/problem-catalogue.js';
import { type Marking, mark } from './marking.js';

export interface Student {
  name: string;
  file: string;
  handedIn: string | undefined;
  /** By problem. */
  programs: Record<string, ProblemProgress>;
}

/** One student's work on one problem. */
export interface Entry {
  student: Student;
  problem: string;
  work: ProblemProgress;
}

interface ClassroomData {
  students: Student[];
  /** What each removal took off the table, for Undo. Their markings stay. */
  removals: Student[][];
  markings: ReadonlyMap<ProblemProgress, Marking>;
  /** The files that could not be read in full. */
  faults: { key: Key; name: string }[];
  /** The entry that is being judged, and the one whose details are shown. */
  judging: Entry | undefined;
  selected: Entry | undefined;
}

const byNameAndTime = (a: Student, b: Student) =>
  a.name.localeCompare(b.name, undefined, { numeric: true }) ||
  (a.handedIn ?? '').localeCompare(b.handedIn ?? '');

/** A class's files and their verdicts. It is held in memory, apart from the teacher's own work. */
export class Classroom extends Store<ClassroomData> {
  readonly #jobs = new LatestRequest();

  constructor(
    private readonly catalogue: ProblemCatalogue,
    private readonly services: { core: Core; compile: Compile; snapshotFormat: SnapshotFormat },
  ) {
    super({
      students: [],
      removals: [],
      markings: new Map(),
      faults: [],
      judging: undefined,
      selected: undefined,
    });
  }

  /** Those that somebody has worked on. Variants follow their stock problem. */
  get problems(): string[] {
    const begun = this.state.students.flatMap(({ programs }) =>
      Object.keys(programs).filter((id) => hasWork(programs[id]) && this.catalogue.find(id)),
    );
    const ids = [...new Set(begun)].sort();
    return this.catalogue.stock.flatMap((stock) => ids.filter((id) => familyOf(id) === stock.id));
  }

  get entries(): Entry[] {
    const { problems } = this;
    return this.state.students.flatMap((student) =>
      problems.flatMap((problem) => this.entry(student, problem) ?? []),
    );
  }

  get waiting(): Entry[] {
    return this.entries.filter((entry) => {
      const marking = this.markingOf(entry);
      return !marking || marking.runnerError;
    });
  }

  entry(student: Student, problem: string): Entry | undefined {
    const work = student.programs[problem];
    return hasWork(work) ? { student, problem, work } : undefined;
  }

  markingOf({ work }: Entry): Marking | undefined {
    return this.state.markings.get(work);
  }

  /** Pasted outputs prove too little to count. */
  solvedBy({ programs }: Student): number {
    const markings = Object.values(programs).map((work) => this.state.markings.get(work));
    return markings.filter((marking) => marking?.verdict === 'OK' && marking.source).length;
  }

  async add(files: File[]): Promise<void> {
    this.update({ faults: [] });
    for (const file of files) {
      const content = await readArchive(file, this.services.snapshotFormat);
      const name = shortName(file);
      if ('fault' in content) {
        this.#addFault(content.fault, name);
        continue;
      }
      const { student = name, handedIn, programs } = content.archive;
      const ids = Object.keys(programs);
      const faults = await Promise.all(ids.map((id) => this.catalogue.load(id)));
      if (faults.includes('download')) this.#addFault('class.no-variants', name);
      else if (ids.some((id) => !this.catalogue.find(id))) this.#addFault('class.unknown', name);
      this.#addStudent({ name: student, file: name, handedIn, programs });
    }
  }

  select(selected: Entry): void {
    this.update({ selected });
  }

  remove(...removed: Student[]): void {
    const students = this.state.students.filter((student) => !removed.includes(student));
    this.update({ students, removals: [...this.state.removals, removed], selected: undefined });
  }

  clear(): void {
    this.stop();
    this.remove(...this.state.students);
    this.update({ faults: [] });
  }

  undoRemoval(): void {
    const { removals } = this.state;
    this.update({ removals: removals.slice(0, -1) });
    for (const student of removals.at(-1) ?? []) this.#addStudent(student);
  }

  stop(): void {
    this.#jobs.cancel();
  }

  /** Goes on from where it was stopped. */
  async judge(): Promise<void> {
    if (this.state.judging) return;
    const job = { ...this.services, signal: this.#jobs.next(), runnerErrors: new Map() };
    try {
      for (const entry of this.waiting) {
        this.update({ judging: entry });
        const marking = await mark({ ...job, problem: entry.problem }, entry.work);
        if (marking)
          this.update({ markings: new Map(this.state.markings).set(entry.work, marking) });
      }
    } catch (error) {
      if (!job.signal.aborted) throw error;
    } finally {
      this.update({ judging: undefined });
    }
  }

  #addFault(key: Key, name: string): void {
    this.update({ faults: [...this.state.faults, { key, name }] });
  }

  /** Namesakes both stay; only a copy of the very same work is dropped. */
  #addStudent(student: Student): void {
    const { students } = this.state;
    const isCopy = ({ name, programs }: Student) =>
      name === student.name && JSON.stringify(programs) === JSON.stringify(student.programs);
    if (!students.some(isCopy))
      this.update({ students: [...students, student].sort(byNameAndTime) });
  }
}
