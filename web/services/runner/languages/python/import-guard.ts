// Pyodide's wasm imports hundreds of functions that lead to JavaScript, and through it to the
// worker's messages and to later runs. Once the interpreter has started, only these few work.
import { MEMORY_BYTES } from '../../protocol.js';
import { Halt } from '../../worker/halt.js';

const FILE_CALLS =
  'openat fcntl64 ioctl dup dup3 faccessat fstat64 stat64 lstat64 newfstatat ftruncate64 getcwd';

const ALLOWED = new Set([
  ...FILE_CALLS.split(' ').map((name) => `__syscall_${name}`),
  ...'fd_close fd_read fd_write fd_pread fd_pwrite fd_seek fd_sync fd_fdstat_get'.split(' '),
  ...'clock_res_get clock_time_get emscripten_date_now emscripten_get_now'.split(' '),
  ...'_tzset_js _timegm_js _mktime_js _localtime_js _gmtime_js'.split(' '),
  ...'random_get environ_get environ_sizes_get emscripten_get_heap_max'.split(' '),
  '_PyEM_TrampolineCall_JS',
  '_Py_emscripten_runtime',
]);

const ENOSYS = 52;
/** The interpreter asks about signals every few dozen instructions; the clock is slower than that. */
const POLLS_PER_CLOCK_READ = 256;

type Import = (...args: number[]) => unknown;

export class Exit extends Error {
  constructor(readonly code: number) {
    super(`Exit code ${code}`);
  }
}

export class Forbidden extends Error {}

export class ImportGuard {
  isOn = false;
  /** Called every few thousand instructions. It ends the program by throwing. */
  onPoll: () => void = () => undefined;

  /** Changes the imports in place, as Emscripten also fills the function table from them. */
  wrap(imports: Record<string, unknown>): void {
    for (const [name, original] of Object.entries(imports)) {
      if (typeof original !== 'function' || ALLOWED.has(name)) continue;
      const replacement = this.#replacement(name, original as Import);
      const wrapper: Import = (...args) => (this.isOn ? replacement(...args) : original(...args));
      imports[name] = Object.assign(wrapper, original);
    }
  }

  #replacement(name: string, original: Import): Import {
    let polls = 0;
    switch (name) {
      case '_Py_CheckEmscriptenSignals_Helper':
        return () => {
          polls = (polls + 1) % POLLS_PER_CLOCK_READ;
          if (polls === 0) this.onPoll();
          return 0;
        };
      case 'emscripten_resize_heap':
        return (bytes = 0) => {
          if (bytes >>> 0 > MEMORY_BYTES || !original(bytes)) throw new Halt('memory');
          return true;
        };
      case 'exit':
      case 'proc_exit':
        return (code = 0) => {
          throw new Exit(code);
        };
      case '_abort_js':
        return () => {
          throw new Error('Aborted');
        };
      case '_emscripten_system':
        return () => -ENOSYS;
      default:
        return () => {
          if (name.startsWith('__syscall_')) return -ENOSYS;
          throw new Forbidden(`This needs ${name}, which Python lacks in the browser`);
        };
    }
  }
}
