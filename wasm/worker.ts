// The thread in which the core runs. It is built as one classic script.
import { type Endpoint, expose, transfer } from 'comlink';
import createCore from '#core-glue';
import type { FunctionName, Outcome } from './protocol.js';

/** After `needsSecondary` the worker must be ended, as the call was cut short inside the core. */
export type Reply = Outcome | { needsSecondary: true };

export type CoreWorker = typeof worker;

const endpoint = self as unknown as Endpoint;
let core: Awaited<ReturnType<typeof createCore>>;

/** A board's arrays may hold many megabytes, so they are transferred. Lists hold no large ones. */
function buffersOf(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isRecord ? Object.values(value).flatMap(buffersOf) : [];
}

class SecondaryNotLoaded extends Error {}

/**
 * The primary module imports one of these for each function of the secondary module that it may
 * call. Instantiating the secondary module puts the real functions in their places in the table.
 */
const placeholder = new Proxy<WebAssembly.ModuleImports>(
  {},
  {
    get: () => () => {
      throw new SecondaryNotLoaded('the secondary module was called before it was loaded');
    },
  },
);

const worker = {
  /** Resolves with the size past which a text should not be sent. */
  async start(primary: WebAssembly.Module, secondary: WebAssembly.Module | undefined) {
    async function instantiate(imports: WebAssembly.Imports) {
      const instance = await WebAssembly.instantiate(primary, { ...imports, placeholder });
      if (secondary) await WebAssembly.instantiate(secondary, { primary: instance.exports });
      return instance;
    }
    core = await new Promise((resolve, reject) => {
      createCore({
        // Comlink ignores a message that has no id.
        onProgress: (progress) => endpoint.postMessage({ progress }),
        instantiateWasm(imports, receive) {
          instantiate(imports).then(receive).catch(reject);
          return {};
        },
      }).then(resolve, reject);
    });
    return core.maxTextBytes;
  },

  call(name: FunctionName, args: unknown[]): Reply {
    try {
      const outcome = core[name]?.(...args);
      if (!outcome) throw new Error(`The core has no function ${name}`);
      return transfer(outcome, buffersOf(outcome));
    } catch (error) {
      if (error instanceof SecondaryNotLoaded) return { needsSecondary: true };
      throw error;
    }
  },
};

expose(worker, endpoint);
