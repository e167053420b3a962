// The entry of the worker inside a sandbox.

import { Compiler } from '../languages/cpp/compiler.js';
import { Python } from '../languages/python/python.js';
import type { Reply, Request, Services } from '../protocol.js';
import { DamagedFile } from './unpack.js';
import { BinaryHost } from './wasi-host.js';

function createServices(onStart: () => void): Services {
  let python: Python;
  let compiler: Compiler;
  let host: BinaryHost;
  return {
    async startPython(files) {
      python = await Python.start(files);
    },
    loadPython: (source) => python.load(source),
    runPython: (input, limits) => python.run(input, limits, onStart),

    async startCompiler(files) {
      compiler = await Compiler.start(files);
    },
    compile: (source) => compiler.compile(source),
    findLine: (binary, trace) => compiler.findLine(binary, trace),

    async loadBinary(binary) {
      host = await BinaryHost.load(binary);
    },
    runBinary: (input, limits) => host.run(input, limits, onStart),
  };
}

self.onmessage = ({ ports: [port] }) => {
  if (!port) return;
  const reply = (message: Reply) => port.postMessage(message);
  const services = createServices(() => reply({ started: true }));
  port.onmessage = async ({ data: { service, args } }: MessageEvent<Request>) => {
    try {
      reply({ value: await Reflect.apply(services[service], undefined, args) });
    } catch (error) {
      reply({ error: String(error), isDamaged: error instanceof DamagedFile });
    }
  };
  reply({ value: 'ready' });
};
