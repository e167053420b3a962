import type { ProblemInfo } from '../../../wasm/types.js';
import type { Key } from '../../lib/translator.js';
import { readArchive } from '../../services/progress/archive.js';
import type { Notebook } from '../../services/progress/progress-store.js';
import { troubleOf } from '../../services/runner/download.js';
import type { LanguageId, Source } from '../../services/runner/languages/index.js';
import type { Runtimes } from '../../services/runner/runtimes.js';
import type { RunnerError } from '../../services/runner/types.js';
import {
  hasOutputs,
  hasWork,
  type Marking,
  markOutputs,
  markProgram,
  programsIn,
} from './marking.js';

export interface Student {
  name: string;
  file: string;
  handedIn: string | undefined;
  /** Both by problem. */
  programs: Record<string, Notebook>;
  markings: Map<string, Marking>;
}

/** Pasted outputs prove too little to count. */
export const solvedBy = ({ markings }: Student) =>
  [...markings.values()].filter(({ verdict, source }) => verdict === 'OK' && source).length;

/** A class's files and their verdicts. It is held in memory, apart from the coach's own work. */
export class Classroom {
  students: Student[] = [];
  /** The files that could not be read. */
  faults: { key: Key; name: string }[] = [];
  /** The cell that is being judged, and the one whose details are shown. */
  busy: [Student, ProblemInfo] | undefined;
  chosen: [Student, ProblemInfo] | undefined;
  #controller = new AbortController();
  /** A runtime that would not start is not tried again for every program. */
  readonly #troubles = new Map<LanguageId, RunnerError['code']>();

  constructor(
    private readonly known: () => ProblemInfo[],
    readonly runtimes: Runtimes,
    private readonly changed: () => void,
  ) {}

  /** Those that somebody has worked on. */
  get problems(): ProblemInfo[] {
    return this.known().filter(({ id }) =>
      this.students.some(({ programs }) => hasWork(programs[id])),
    );
  }

  get cells(): [Student, ProblemInfo][] {
    return this.students.flatMap((student) =>
      this.known()
        .filter(({ id }) => hasWork(student.programs[id]))
        .map((info): [Student, ProblemInfo] => [student, info]),
    );
  }

  get waiting(): [Student, ProblemInfo][] {
    return this.cells.filter(
      ([{ markings }, { id }]) => !markings.has(id) || markings.get(id)?.trouble,
    );
  }

  async add(files: File[]): Promise<void> {
    this.faults = [];
    for (const file of files) {
      const content = await readArchive(file);
      const name = file.name.slice(0, 60);
      if ('fault' in content) {
        this.faults.push({ key: content.fault, name });
        continue;
      }
      const { student = name, handedIn, programs } = content.archive;
      const isKnown = (id: string) => this.known().some((info) => info.id === id);
      if (!Object.keys(programs).every(isKnown)) this.faults.push({ key: 'class.unknown', name });
      // Namesakes both stay; only the very same work is dropped.
      const isCopy = (other: Student) =>
        other.name === student && JSON.stringify(other.programs) === JSON.stringify(programs);
      if (!this.students.some(isCopy))
        this.students.push({ name: student, file: name, handedIn, programs, markings: new Map() });
    }
    this.students.sort(
      (a, b) =>
        a.name.localeCompare(b.name, undefined, { numeric: true }) ||
        (a.handedIn ?? '').localeCompare(b.handedIn ?? ''),
    );
    this.changed();
  }

  choose(cell: [Student, ProblemInfo]): void {
    this.chosen = cell;
    this.changed();
  }

  remove(student: Student): void {
    this.students = this.students.filter((other) => other !== student);
    this.chosen = undefined;
    this.changed();
  }

  clear(): void {
    this.stop();
    Object.assign(this, { students: [], faults: [], chosen: undefined });
    this.changed();
  }

  stop(): void {
    this.#controller.abort();
  }

  /** Goes on from where it was stopped. */
  async judge(): Promise<void> {
    if (this.busy) return;
    this.#controller = new AbortController();
    this.#troubles.clear();
    const { signal } = this.#controller;
    try {
      for (const [student, info] of this.waiting) {
        this.busy = [student, info];
        this.changed();
        const notebook = student.programs[info.id];
        const marking = notebook && (await this.#mark(info, notebook, signal));
        if (marking) student.markings.set(info.id, marking);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.busy = undefined;
      this.changed();
    }
  }

  /** The first piece of work that passes, or else the first of all. */
  async #mark(
    info: ProblemInfo,
    notebook: Notebook,
    signal: AbortSignal,
  ): Promise<Marking | undefined> {
    let first: Marking | undefined;
    for (const source of programsIn(notebook)) {
      const marking = await this.#markProgram(info, source, signal);
      if (marking.verdict === 'OK') return marking;
      if (!first || marking.trouble) first = marking;
    }
    const pasted = hasOutputs(notebook) ? await markOutputs(info, notebook, signal) : undefined;
    return pasted?.verdict === 'OK' && !first?.trouble
      ? { ...pasted, failed: first }
      : (first ?? pasted);
  }

  async #markProgram(info: ProblemInfo, source: Source, signal: AbortSignal): Promise<Marking> {
    let trouble = this.#troubles.get(source.coding);
    try {
      if (!trouble) return await markProgram(info, source, this.runtimes, signal);
    } catch (error) {
      signal.throwIfAborted();
      trouble = troubleOf(error);
      this.#troubles.set(source.coding, trouble);
    }
    return { verdict: '?', source, trouble };
  }
}
