import type { Outcome, PackedFiles } from '../../protocol.js';
import type { Execution, Limits, Rejection } from '../../types.js';
import { Disk } from '../../worker/disk.js';
import { Halt, isStackOverflow } from '../../worker/halt.js';
import harness from './harness.py?raw';
import { Exit, Forbidden } from './import-guard.js';
import { Interpreter, type Snapshot } from './interpreter.js';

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
export class Python {
  readonly #bare: Snapshot;
  #loaded: Snapshot;

  private constructor(private readonly interpreter: Interpreter) {
    this.#bare = this.#loaded = interpreter.save();
  }

  static async start(files: PackedFiles): Promise<Python> {
    const interpreter = await Interpreter.start(files);
    const disk = new Disk('', SET_UP_OUTPUT_BYTES);
    interpreter.folder.insert(disk);
    await interpreter.execute(harness).catch((error) => {
      throw new Error(`${error.message}: ${disk.stderr.text}`);
    });
    return new Python(interpreter);
  }

  async load(source: string): Promise<Rejection | undefined> {
    const disk = new Disk('', SET_UP_OUTPUT_BYTES);
    disk.create('main.py', source);
    this.#reset(this.#bare, disk);
    const { end, fault, browserLimit } = await this.#execute('load()', disk, Infinity);
    if (end === 'finished') {
      this.#loaded = this.interpreter.save();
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

  #reset(snapshot: Snapshot, disk: Disk): void {
    this.interpreter.restore(snapshot);
    this.interpreter.folder.insert(disk);
  }

  #execute(call: string, disk: Disk, deadline: number): Promise<Ending> {
    this.interpreter.seal.deadline = deadline;
    return this.interpreter.execute(call).then(() => readReport(disk), endingOf);
  }
}
