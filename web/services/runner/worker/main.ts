// The entry of the worker inside a sandbox.
import type {
  Compiler,
  Executable,
  Interpreter,
  PackedFiles,
  Reply,
  Request,
  Services,
} from '../protocol.js';
import { runInteractive } from './dialogue.js';
import { DamagedFile } from './unpack.js';
import { WasiHost } from './wasi-host.js';

type Start<Tool> = (files: PackedFiles) => Promise<Tool>;

const interpreters = import.meta.glob<Start<Interpreter>>('../languages/*/interpreter.ts', {
  eager: true,
  import: 'default',
});
const compilers = import.meta.glob<Start<Compiler>>('../languages/*/compiler.ts', {
  eager: true,
  import: 'default',
});

function start<Tool>(modules: Record<string, Start<Tool>>, path: string, files: PackedFiles) {
  const startTool = modules[`../languages/${path}`];
  if (!startTool) throw new Error(`There is no languages/${path}`);
  return startTool(files);
}

function createServices(reply: (message: Reply) => void): Services {
  const onStart = () => reply({ started: true });
  const onOutput = (output: string) => reply({ output });
  let interpreter: Interpreter;
  let compiler: Compiler;
  let executable: Executable;
  return {
    async startInterpreter(language, files) {
      interpreter = await start(interpreters, `${language}/interpreter.ts`, files);
      executable = interpreter;
    },
    async startCompiler(language, files) {
      compiler = await start(compilers, `${language}/compiler.ts`, files);
    },
    compile: (source) => compiler.compile(source),
    findLine: (binary, trace) => compiler.findLine(binary, trace),
    loadSource: (source) => interpreter.load(source),
    async loadBinary(binary) {
      executable = await WasiHost.load(binary);
    },
    run: (input, limits) =>
      limits.interactive
        ? runInteractive(executable, input, limits, { onStart, onOutput })
        : executable.run(input, limits, onStart),
  };
}

self.onmessage = ({ ports: [port] }) => {
  if (!port) return;
  const reply = (message: Reply) => port.postMessage(message);
  const services = createServices(reply);
  port.onmessage = async ({ data: { service, args } }: MessageEvent<Request>) => {
    try {
      reply({ value: await Reflect.apply(services[service], undefined, args) });
    } catch (error) {
      reply({ error: String(error), isDamaged: error instanceof DamagedFile });
    }
  };
  reply({ value: 'ready' });
};
