// Judges what a sheet has waiting. Each mark is stored at once, so a later run goes on from there.
import { LatestRequest } from '../../../lib/latest-request.js';
import type { Reason } from '../../../lib/reason.js';
import { Store } from '../../../lib/store.js';
import { type Core, toRemark } from '../../../services/core/core.js';
import { LANGUAGES, type LanguageId } from '../../../services/runner/languages/index.js';
import { type Compile, RunnerError } from '../../../services/runner/types.js';
import { filesOf } from '../../../services/texts/problem-files.js';
import type { ProblemCatalogue } from '../../../services/variants/problem-catalogue.js';
import { isJudgeable, type Judgeable } from './attempts.js';
import type { Cell } from './cell.js';
import { type ClassStore, randomId } from './class-store.js';
import type { Mark } from './mark.js';
import { type MarkingJob, markOutputs, markProgram, TooSlow } from './marking.js';
import type { Row } from './rows.js';

interface Task {
  student: string;
  cell: Cell;
  attempt: Judgeable;
}

interface Run {
  signal: AbortSignal;
  /** The tasks that ran out of the quick time limit. They wait until the others are done. */
  slow: Set<string>;
  /** By the seeded id and the program, so that identical programs are judged once. */
  marks: Map<string, Mark>;
  /** A runtime that would not start is not tried again for every program. */
  brokenRuntimes: Map<LanguageId, Reason>;
}

export const taskKey = ({ problem }: Cell, { file, place }: Judgeable) =>
  JSON.stringify([file.id, place, problem]);

const keyOf = ({ cell, attempt }: Task) => taskKey(cell, attempt);

/** By column, as the core keeps only the last problem's tests. */
function waitingIn(rows: Row[]): Task[] {
  const tasks = rows.flatMap(({ name, cells }) =>
    cells.flatMap((cell, column) =>
      (cell?.waiting ?? []).flatMap((attempt) =>
        cell ? { student: name, cell, attempt, column } : [],
      ),
    ),
  );
  return tasks.sort((a, b) => a.column - b.column);
}

export class ClassJudge extends Store<{
  isRunning: boolean;
  current: { student: string; column: string; isSlow: boolean } | undefined;
  /** Why a task has no mark, by its key. It is tried again in the next run. */
  errors: ReadonlyMap<string, Reason>;
}> {
  readonly #runs = new LatestRequest();

  constructor(
    private readonly store: ClassStore,
    private readonly catalogue: ProblemCatalogue,
    private readonly services: { core: Core; compile: Compile },
  ) {
    super({ isRunning: false, current: undefined, errors: new Map() });
  }

  stop(): void {
    this.#runs.cancel();
  }

  /** `rows` is read again for each program, so files may come and go meanwhile. */
  async run(rows: () => Row[]): Promise<void> {
    if (this.state.isRunning) return;
    const signal = this.#runs.next();
    const run: Run = { signal, slow: new Set(), marks: new Map(), brokenRuntimes: new Map() };
    this.update({ isRunning: true, errors: new Map() });
    try {
      while (!signal.aborted) {
        const tasks = waitingIn(rows()).filter((task) => !this.state.errors.has(keyOf(task)));
        const task = tasks.find((each) => !run.slow.has(keyOf(each))) ?? tasks[0];
        if (!task) break;
        await this.#judge(run, task).catch((error) => this.#fail(run, task, error));
      }
    } finally {
      this.update({ isRunning: false, current: undefined });
    }
  }

  /** For a program that ran out of time while the computer was busy. */
  forget({ attempts }: Cell): void {
    const { seed = '' } = this.store.settings;
    for (const { file, place } of attempts.filter(isJudgeable))
      this.store.setMark(file.id, seed, place);
  }

  async #judge(run: Run, task: Task): Promise<void> {
    const { student, cell, attempt } = task;
    const { signal } = run;
    const isSlow = run.slow.has(keyOf(task));
    this.update({ current: { student, column: cell.column, isSlow } });
    const broken = attempt.kind === 'program' && run.brokenRuntimes.get(attempt.source.coding);
    if (broken) return this.#addError(task, broken);

    const seed = this.store.settings.seed ?? randomId();
    if (!this.store.settings.seed) this.store.changeSettings({ seed });
    // Its texts translate the checker's reasons.
    await this.catalogue.load(cell.problem);
    await filesOf(cell.problem)?.load();
    const job = { ...this.services, problem: cell.problem, signal, isQuick: !isSlow };
    const mark = await this.#mark(run, job, seed, attempt);
    signal.throwIfAborted();
    this.store.setMark(attempt.file.id, seed, attempt.place, { problem: cell.problem, mark });
  }

  async #mark(run: Run, job: MarkingJob, seed: string, attempt: Judgeable): Promise<Mark> {
    if (attempt.kind === 'pasted') return markOutputs(job, attempt.outputs);
    const problem = await job.core.call('withSeed', [job.problem, seed], { signal: job.signal });
    const key = JSON.stringify([problem, attempt.source]);
    const known = run.marks.get(key);
    if (known) return known;
    if (job.isQuick && run.slow.has(key)) throw new TooSlow();
    const mark = await markProgram({ ...job, problem }, attempt.source).catch((error) => {
      if (error instanceof TooSlow) run.slow.add(key);
      throw error;
    });
    run.marks.set(key, mark);
    return mark;
  }

  #fail(run: Run, task: Task, error: unknown): void {
    const { attempt } = task;
    if (run.signal.aborted) return;
    if (error instanceof TooSlow) {
      run.slow.add(keyOf(task));
    } else if (error instanceof RunnerError && attempt.kind === 'program') {
      const { coding } = attempt.source;
      const reason = {
        key: `runtime.${error.code}`,
        args: { language: LANGUAGES[coding].name },
      } as const;
      run.brokenRuntimes.set(coding, reason);
      this.#addError(task, reason);
    } else {
      this.#addError(task, toRemark(error));
    }
  }

  #addError(task: Task, reason: Reason): void {
    this.update({ errors: new Map(this.state.errors).set(keyOf(task), reason) });
  }
}
