import type { Interpreter, Outcome, PackedFiles } from '../../protocol.js';
import type { CompileError, Execution, Limits } from '../../types.js';
import { Disk } from '../../worker/disk.js';
import { Halt, isStackOverflow } from '../../worker/halt.js';
import { CPython, type MemorySnapshot } from './cpython.js';
import harness from './harness.py?raw';
import { Exit, Forbidden } from './import-guard.js';

type Ending = Pick<Execution, 'end' | 'fault' | 'browserLimit'>;

const SET_UP_OUTPUT_BYTES = 2 ** 20;

/** Reads what `report` in harness.py wrote. */
function readReport(disk: Disk): Ending {
  const [end, line, column, ...lines] = disk.find('.report')?.text.split('\n') ?? [];
  if (!end) return { end: 'finished' };
  const fault = { line: Number(line), column: Number(column), message: lines.join('\n') };
  if (end === 'module') return { end: 'crashed', fault, browserLimit: end };
  return { end: end as Execution['end'], fault };
}

function endingOf(error: unknown): Ending {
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
    const disk = new Disk('', SET_UP_OUTPUT_BYTES);
    cpython.folder.insert(disk);
    await cpython.execute(harness).catch((error) => {
      throw new Error(`${error.message}: ${disk.stderr.text}`);
    });
    return new Python(cpython);
  }

  async load(source: string): Promise<CompileError | undefined> {
    const disk = new Disk('', SET_UP_OUTPUT_BYTES);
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

  async run(input: string, limits: Limits, onStart: () => void): Promise<Outcome> {
    const disk = new Disk(input, limits.outputBytes);
    this.#reset(this.#loaded, disk);
    onStart();
    const start = performance.now();
    const ending = await this.#execute('run()', disk, start + limits.seconds * 1000);
    return { ...ending, milliseconds: performance.now() - start, ...disk.results() };
  }

  #reset(snapshot: MemorySnapshot, disk: Disk): void {
    this.cpython.restore(snapshot);
    this.cpython.folder.insert(disk);
  }

  #execute(call: string, disk: Disk, deadline: number): Promise<Ending> {
    this.cpython.guard.deadline = deadline;
    return this.cpython.execute(call).then(() => readReport(disk), endingOf);
  }
}

export default Python.start;
