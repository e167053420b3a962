import { MessageChannel, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';
import type { StartThread } from './thread.js';

// A Node port has the methods of a browser worker's `self`.
const PRELUDE = "const self = require('node:worker_threads').workerData;\n";

export const startNodeThread: StartThread = (source) => {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(PRELUDE + source, {
    eval: true,
    // The program's own flags, such as --input-type=module, do not suit this script.
    execArgv: [],
    workerData: port2,
    transferList: [port2],
  });
  return {
    endpoint: port1 as unknown as Endpoint,
    failure: new Promise((_, reject) => worker.once('error', reject)),
    setBusy(busy) {
      for (const handle of [worker, port1]) handle[busy ? 'ref' : 'unref']();
    },
    end() {
      port1.close();
      void worker.terminate();
    },
  };
};
