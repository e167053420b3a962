import type { Input, Interpreter, Outcome, PackedFiles } from '../../protocol.js';
import type { CompileError, Execution, Limits } from '../../types.js';
import { Disk } from '../../worker/disk.js';
import { Halt, isStackOverflow } from '../../worker/halt.js';
import { CPython, type MemorySnapshot } from './cpython.js';
import harness from './harness.py?raw';
import { Exit, Forbidden } from './import-guard.js';

type Ending = Pick<Execution, 'end' | 'fault' | 'browserLimit' | 'depth'>;

const SET_UP_LIMITS = { outputBytes: 2 ** 20 };
/** Python's frames are on the heap. Without this, endless recursion would take seconds to fill it. */
const DEEPEST = 2_000_000;
/** A program that runs out of memory deeper than this has spent it on frames. */
const DEEP = 100_000;
/** The calls under the program's own; see harness.py. */
const HARNESS_FRAMES = 2;

/** Reads what `report` in harness.py wrote. */
function readReport(disk: Disk): Ending {
  const [end, line, column, depth, ...lines] = disk.find('.report')?.text.split('\n') ?? [];
  if (!end) return { end: 'finished' };
  const fault = { line: Number(line), column: Number(column), message: lines.join('\n') };
  if (end === 'thread') return { end: 'waiting', fault, browserLimit: end };
  if (end === 'module') return { end: 'crashed', fault, browserLimit: end };
  return { end: end as Execution['end'], fault, depth: Number(depth) || undefined };
}

function endingOf(error: unknown, depth: number): Ending {
  if (error instanceof Halt && error.end === 'memory' && depth > DEEP) return { end: 'stack' };
  if (error instanceof Halt) return { end: error.end };
  if (error instanceof Exit && error.code === 0) return { end: 'finished' };
  if (isStackOverflow(error)) return { end: 'stack' };
  const fault = { message: error instanceof Error ? error.message : String(error) };
  return { end: 'crashed', fault, ...(error instanceof Forbidden && { browserLimit: 'module' }) };
}

/** Every run starts from a copy of the memory, taken when the program had been compiled. */
class Python implements Interpreter {
  readonly #initial: MemorySnapshot;
  #loaded: MemorySnapshot;

  private constructor(private readonly cpython: CPython) {
    this.#initial = this.#loaded = cpython.save();
  }

  static async start(files: PackedFiles): Promise<Python> {
    const cpython = await CPython.start(files);
    const disk = new Disk('', SET_UP_LIMITS);
    cpython.folder.insert(disk);
    await cpython.execute(harness).catch((error) => {
      throw new Error(`${error.message}: ${disk.stderr.text}`);
    });
    return new Python(cpython);
  }

  async load(source: string): Promise<CompileError | undefined> {
    const disk = new Disk('', SET_UP_LIMITS);
    disk.create('main.py', source);
    this.#reset(this.#initial, disk);
    const { end, fault, browserLimit } = await this.#execute('load()', disk, Infinity);
    if (end === 'finished') {
      this.#loaded = this.cpython.save();
      return undefined;
    }
    const error = fault ?? { message: `The program is too large to compile (${end})` };
    return { errors: [error], log: disk.results().log, ...(browserLimit && { browserLimit }) };
  }

  async run(input: Input, limits: Limits, onStart: () => void): Promise<Outcome> {
    const disk = new Disk(input, limits);
    this.#reset(this.#loaded, disk);
    const interpreterBytes = this.cpython.heapEnd;
    onStart();
    const start = performance.now();
    const ending = await this.#execute('run()', disk, start + limits.seconds * 1000);
    const milliseconds = performance.now() - start;
    const memory = { peakBytes: this.cpython.heapEnd, interpreterBytes };
    return { ...ending, milliseconds, memory, ...disk.results() };
  }

  #reset(snapshot: MemorySnapshot, disk: Disk): void {
    this.cpython.restore(snapshot);
    this.cpython.folder.insert(disk);
  }

  /** `deadline` is on the clock of `performance.now()`. */
  async #execute(call: string, disk: Disk, deadline: number): Promise<Ending> {
    const { cpython } = this;
    cpython.guard.onPoll = () => {
      if (performance.now() > deadline) throw new Halt('time');
      if (cpython.depth > DEEPEST) throw new Halt('stack');
    };
    try {
      await cpython.execute(call);
      return readReport(disk);
    } catch (error) {
      const depth = cpython.depth - HARNESS_FRAMES;
      const ending = endingOf(error, depth);
      if (ending.end === 'waiting') {
        cpython.takeInterpreterLock();
        return { ...(await this.#inspect('report_waiting', disk)), ...ending };
      }
      return ending.end === 'stack'
        ? { ...ending, depth, fault: (await this.#inspect('report_overflow', disk))?.fault }
        : ending;
    }
  }

  /** The interpreter was cut off with its frames still in place, so it can usually tell the line. */
  async #inspect(report: string, disk: Disk): Promise<Ending | undefined> {
    this.cpython.guard.onPoll = () => undefined;
    const find = this.cpython.execute(`__import__("_harness").${report}()`);
    return find.then(
      () => readReport(disk),
      () => undefined,
    );
  }
}

export default Python.start;
