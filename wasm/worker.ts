// The thread in which the core runs. It is built as one classic script.
import { type Endpoint, expose, transfer } from 'comlink';
import createCore from '#core-glue';
import type { CoreWorker } from './protocol.js';

const endpoint = self as unknown as Endpoint;
let core: Awaited<ReturnType<typeof createCore>>;

/** A board's arrays may hold many megabytes, so they are transferred. Lists hold no large ones. */
function buffersOf(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isRecord ? Object.values(value).flatMap(buffersOf) : [];
}

const worker: CoreWorker = {
  async start(wasm) {
    const module = await WebAssembly.compile(wasm);
    core = await new Promise((resolve, reject) => {
      createCore({
        // Comlink ignores a message that has no id.
        onProgress: (progress) => endpoint.postMessage({ progress }),
        instantiateWasm(imports, receive) {
          WebAssembly.instantiate(module, imports).then(receive, reject);
          return {};
        },
      }).then(resolve, reject);
    });
    return core.maxTextBytes;
  },

  call(name, args) {
    const outcome = core[name]?.(...args);
    if (!outcome) throw new Error(`The core has no function ${name}`);
    return transfer(outcome, buffersOf(outcome));
  },
};

expose(worker, endpoint);
