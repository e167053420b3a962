// Pyodide's CPython without its JavaScript half, which is slow to start and is what a program must
// not have. This leans on the inside of pyodide.asm.mjs, so package.json pins the version.
import type { Bytes, PackedFiles } from '../../protocol.js';
import { callOnOwnStack } from '../../worker/halt.js';
import { importPacked, unpack } from '../../worker/unpack.js';
import { type FileSystem, WorkingFolder } from './file-system.js';
import { ImportGuard } from './import-guard.js';

const LIBRARY = '/lib/python314.zip';
const THREAD_FIELDS = 32;

interface Emscripten {
  FS: FileSystem;
  PATH: { normalize(path: string): string };
  ENV: Record<string, string>;
  stringToNewUTF8(text: string): number;
}

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  Py_EMSCRIPTEN_SIGNAL_HANDLING: WebAssembly.Global;
  sbrk(increment: number): number;
  emscripten_stack_get_end(): number;
  PyThreadState_Get(): number;
  PyGILState_Ensure(): number;
  Py_GetRecursionLimit(): number;
  PyRun_SimpleString(code: number): number;
}

/** All the state of the interpreter: its memory, less the unused part of the C stack. */
export interface MemorySnapshot {
  stackPointer: number;
  belowStack: Bytes;
  aboveStack: Bytes;
}

export class CPython {
  readonly folder: WorkingFolder;
  /** The address of the thread's `py_recursion_remaining`, which `py_recursion_limit` follows. */
  readonly #recursionCounter: number;

  private constructor(
    private readonly module: Emscripten,
    private readonly exports: Exports,
    readonly guard: ImportGuard,
  ) {
    this.folder = new WorkingFolder(module.FS, module.PATH.normalize, LIBRARY);
    this.#memory[exports.Py_EMSCRIPTEN_SIGNAL_HANDLING.value] = 1;
    // No function returns the depth. With no call open, the counter is the first field at the limit.
    const thread = exports.PyThreadState_Get();
    const fields = new Int32Array(exports.memory.buffer, thread, THREAD_FIELDS);
    this.#recursionCounter = thread + 4 * fields.indexOf(exports.Py_GetRecursionLimit());
    guard.isOn = true;
  }

  static async start(files: PackedFiles): Promise<CPython> {
    type Glue = { default(settings: object): Promise<Emscripten> };
    const [glue, wasm, library] = await Promise.all([
      importPacked<Glue>(files, 'pyodide.asm.mjs'),
      unpack(files, 'pyodide.asm.wasm').then((bytes) => WebAssembly.compile(bytes)),
      unpack(files, 'python_stdlib.zip'),
    ]);
    const guard = new ImportGuard();
    let exports: unknown;
    const module = await glue.default({
      API: { config: {}, runtimeEnv: {} },
      noExitRuntime: true,
      thisProgram: 'python',
      preRun: [
        ({ FS, ENV }: Emscripten) => {
          FS.mkdirTree('/lib/python3.14/lib-dynload');
          FS.writeFile(LIBRARY, library);
          // Sets keep one order from visit to visit, so that a failure can be repeated.
          Object.assign(ENV, { HOME: '/', PYTHONHASHSEED: '0', PYTHONINSPECT: '1' });
        },
      ],
      instantiateWasm(
        imports: WebAssembly.Imports,
        receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
      ) {
        const { env = {}, wasi_snapshot_preview1: wasi = {} } = imports;
        Object.assign(env, { Jsv_GetError_import: () => null, JsvError_Check: () => 0 });
        for (const group of new Set([env, wasi])) guard.wrap(group);
        const instance = new WebAssembly.Instance(wasm, imports);
        exports = instance.exports;
        receive(instance, wasm);
      },
    });
    return new CPython(module, exports as Exports, guard);
  }

  get #memory(): Bytes {
    return new Uint8Array(this.exports.memory.buffer);
  }

  /** The Python calls that are open, or that were when `execute` threw. */
  get depth(): number {
    const { buffer } = this.exports.memory;
    const [remaining = 0, limit = 0] = new Int32Array(buffer, this.#recursionCounter, 2);
    return limit - remaining;
  }

  /** It never goes down, except at `restore`. */
  get heapEnd(): number {
    return this.exports.sbrk(0);
  }

  /** If this throws, the interpreter is broken until the next `restore`. */
  async execute(code: string): Promise<void> {
    const pointer = this.module.stringToNewUTF8(code);
    const status = await callOnOwnStack(this.exports.PyRun_SimpleString, pointer);
    if (status !== 0) throw new Error('The interpreter failed');
  }

  /** For `execute` on top of a program that was cut off. In a read it has let go of the lock. */
  takeInterpreterLock(): void {
    this.exports.PyGILState_Ensure();
  }

  save(): MemorySnapshot {
    const stackPointer = this.exports.__stack_pointer.value;
    return {
      stackPointer,
      belowStack: this.#memory.slice(0, this.exports.emscripten_stack_get_end()),
      aboveStack: this.#memory.slice(stackPointer, this.heapEnd),
    };
  }

  restore({ stackPointer, belowStack, aboveStack }: MemorySnapshot): void {
    this.exports.__stack_pointer.value = stackPointer;
    this.#memory.set(belowStack);
    this.#memory.set(aboveStack, stackPointer);
  }
}
