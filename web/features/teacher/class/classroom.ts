import { batch, computed, signal } from '@preact/signals-core';
import { computedList } from '../../../lib/computed-list.js';
import { without } from '../../../lib/objects.js';
import type { Reason } from '../../../lib/reason.js';
import { Store } from '../../../lib/store.js';
import type { Assignment } from '../../../services/assignment/assignment.js';
import { type Core, toRemark } from '../../../services/core/core.js';
import type { Compile } from '../../../services/runner/types.js';
import type { SnapshotFormat } from '../../../services/storage/snapshot.js';
import type { WorkStorage } from '../../../services/storage/work-storage.js';
import type { ProblemCatalogue } from '../../../services/variants/problem-catalogue.js';
import { SavedAssignments } from '../assignment/saved-assignments.js';
import { ClassJudge } from './class-judge.js';
import { type ClassFile, ClassStore, type RemovedFile, randomId } from './class-store.js';
import type { Fault } from './intake/fault.js';
import { readClassFiles } from './intake/read-files.js';
import { isCopy, toClassFiles } from './new-files.js';
import { PersonalProblems } from './personal-problems.js';
import { matchRoster } from './roster/matching.js';
import { type Row, type RowContext, rowOf, variantName } from './rows.js';
import { columnsOf, type Sheet, sheetIdOf, sheetsOf, workedIds } from './sheets.js';
import { type Student, studentsOf } from './students.js';

interface ClassroomData {
  /** What each removal took off the table, for Undo. */
  removals: RemovedFile[][];
  /** The files that could not be read in full. */
  faults: Fault[];
  /** From 0 to 1, while files are being read. */
  reading: number | undefined;
  /** The students whose variants could not be worked out. They have no row. */
  unprepared: { student: Student; reason: Reason }[];
}

/** A class's files and their marks, apart from the teacher's own work. */
export class Classroom extends Store<ClassroomData> {
  readonly store: ClassStore;
  readonly judge: ClassJudge;
  readonly #saved: SavedAssignments;
  readonly #personal: PersonalProblems;

  constructor(
    storage: WorkStorage,
    private readonly catalogue: ProblemCatalogue,
    private readonly services: { core: Core; compile: Compile; snapshotFormat: SnapshotFormat },
  ) {
    super({ removals: [], faults: [], reading: undefined, unprepared: [] });
    this.store = new ClassStore(storage);
    this.judge = new ClassJudge(this.store, catalogue, services);
    this.#saved = new SavedAssignments(storage);
    this.#personal = new PersonalProblems(services.core);
  }

  // A new mark changes none of these three, so it does not match the roster again.
  readonly #files = computedList(() => this.store.files);
  readonly #assignments = computedList(() => this.#saved.all);
  readonly #settings = computed(() => this.store.settings);

  readonly #opened = signal<string | undefined>(undefined);

  readonly #sheets = computed(() =>
    sheetsOf(this.#files.value, this.#assignments.value, this.catalogue, this.#opened.value),
  );

  /** The sheet in view, with its students. */
  readonly #chosen = computed(() => {
    const { chosen, roster } = this.#settings.value;
    const sheet = this.sheets.find(({ id }) => id === chosen) ?? this.sheets[0];
    if (!sheet) return undefined;
    const listed = roster?.students ?? [];
    const matches = matchRoster(sheet.files, listed, ({ rosterKey }) => rosterKey);
    const students = studentsOf(sheet.files, listed, (file) => matches.get(file)?.student);
    return { sheet, matches, students, columns: columnsOf(sheet) };
  });

  readonly #rows = computed(() => {
    if (!this.chosen) return [];
    const { sheet, columns, students } = this.chosen;
    const { assignment } = sheet;
    const problemsOf = (name: string) =>
      assignment ? this.#personal.get(assignment, name) : columns;
    const context: RowContext = {
      sheet,
      columns,
      problemsOf,
      isDrawn: (id) => this.#personal.state.drawn.has(id),
      marksOf: (id) => this.store.marksOf(id),
    };
    return students.flatMap((student) => rowOf(context, student) ?? []);
  });

  get sheets(): Sheet[] {
    return this.#sheets.value;
  }

  get chosen() {
    return this.#chosen.value;
  }

  get rows(): Row[] {
    return this.#rows.value;
  }

  /** The teacher's own, and those that only students' files bring. */
  get assignments(): Assignment[] {
    const others = this.sheets.flatMap(({ assignment, isOwn }) =>
      isOwn ? [] : (assignment ?? []),
    );
    return [...this.#assignments.value, ...others];
  }

  /** Loads the variants that the sheet in view needs. It must be called when `chosen` changes. */
  async prepare(): Promise<void> {
    const { chosen } = this;
    if (!chosen) return this.update({ unprepared: [] });
    const { assignment, files } = chosen.sheet;
    const ids = assignment?.problems ?? workedIds(files);
    await Promise.all([...new Set(ids)].map((id) => this.catalogue.load(id)));
    const unprepared: ClassroomData['unprepared'] = [];
    for (const student of chosen.students) {
      if (!assignment || student.files.length === 0 || chosen !== this.chosen) continue;
      await this.#personal
        .load(assignment, variantName(student))
        .catch((error) => unprepared.push({ student, reason: toRemark(error) }));
    }
    if (chosen === this.chosen) this.update({ unprepared });
  }

  async add(given: File[]): Promise<void> {
    this.update({ faults: [], reading: 0 });
    const inView = this.chosen?.sheet.assignment;
    const { works, faults } = await readClassFiles(given, {
      ...this.services,
      ...(inView && { problemIds: inView.problems }),
      onProgress: (reading) => this.update({ reading }),
    }).finally(() => this.update({ reading: undefined }));
    const read = await toClassFiles(works, inView, this.assignments, this.catalogue);
    batch(() => {
      // Failing tests are shown to students, so a new table does not keep the old seed.
      if (read.files.length > 0 && this.store.files.length === 0)
        this.store.changeSettings({ seed: randomId() });
      for (const file of read.files) this.#addFile({ file, marks: undefined });
      const ids = read.files.map(sheetIdOf);
      const { chosen } = this.store.settings;
      if (ids[0] !== undefined && !ids.some((id) => id === chosen)) this.choose(ids[0]);
      this.update({ faults: [...this.state.faults, ...faults, ...read.faults] });
    });
    await this.prepare();
  }

  /** A saved assignment with no files may be chosen, so that loose sources can be added to it. */
  choose(chosen: string): void {
    batch(() => {
      this.#opened.value = this.store.files.some((file) => sheetIdOf(file) === chosen)
        ? undefined
        : chosen;
      this.store.changeSettings({ chosen });
    });
  }

  /** Puts files in another sheet, which then is in view. */
  move(files: ClassFile[], id: string): void {
    const assignment = this.assignments.find((each) => each.id === id);
    batch(() => {
      for (const file of files) this.store.change(file.id, () => ({ assignment }));
      this.choose(id);
    });
  }

  placeSource({ id }: ClassFile, index: number, problem: string): void {
    this.store.change(id, ({ sources }) => ({
      sources: sources.map((source, i) => (i === index ? { ...source, problem } : source)),
    }));
  }

  enterPoints({ files }: Row, column: string, points: number | undefined): void {
    for (const { id } of files) {
      this.store.change(id, ({ entered = {} }) => ({
        entered: points === undefined ? without(entered, column) : { ...entered, [column]: points },
      }));
    }
  }

  /** With no `other`, parts the files that the teacher has joined. */
  join({ files }: Row, other: Row | undefined): void {
    batch(() => {
      for (const { id } of files) this.store.change(id, () => ({ sameAs: other?.files[0]?.id }));
    });
  }

  remove(files: ClassFile[]): void {
    batch(() => {
      const removed = files.map((file) => this.store.remove(file));
      this.update({ removals: [...this.state.removals, removed] });
    });
  }

  /** Only the sheet in view. The roster stays. */
  clear(): void {
    this.judge.stop();
    const files = this.chosen?.sheet.files ?? [];
    if (files.length > 0) this.remove(files);
    this.#opened.value = undefined;
    this.update({ faults: [], unprepared: [] });
  }

  undoRemoval(): void {
    const { removals } = this.state;
    const removed = removals.at(-1) ?? [];
    batch(() => {
      this.update({ removals: removals.slice(0, -1) });
      for (const each of removed) this.#addFile(each);
      if (removed[0]) this.choose(sheetIdOf(removed[0].file));
    });
  }

  /** Goes on from where it was stopped. */
  judgeAll(): Promise<void> {
    if (this.state.unprepared.length > 0) void this.prepare();
    return this.judge.run(() => this.rows);
  }

  #addFile({ file, marks }: RemovedFile): void {
    if (!this.store.files.some((each) => isCopy(each, file))) this.store.add(file, marks);
  }
}
