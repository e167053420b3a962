// Runs many variants of one program cheaply: in one Python process, or as one C++ executable.
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root, StepError } from '../lib/run.js';
import { nativeEnvironment } from '../lib/toolchain.js';

/**
 * The output, or null if the program crashed or used more CPU time than `seconds`.
 * @typedef {(input: string, seconds: number) => Promise<string | null>} Program
 * @typedef {object} Batch
 * @property {(Program | undefined)[]} programs One for each source, unless it does not compile.
 * @property {() => void} close
 */

/**
 * Starts a process that answers each line of input with one line.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptionsWithoutStdio} options
 */
function startServer(command, args, options) {
  const child = spawn(command, args, { ...options, stdio: ['pipe', 'pipe', 'ignore'] });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async ask(/** @type {string} */ request) {
      child.stdin.write(`${request}\n`);
      const { done, value } = await replies.next();
      if (done) throw new StepError(`${command} stopped on ${request.slice(0, 2000)}`);
      return value;
    },
    stop: () => child.kill(),
  };
}

/**
 * @param {string[]} sources
 * @returns {Batch}
 */
function pythonBatch(sources) {
  const script = join(root, 'scripts/mutation/run_python.py');
  const server = startServer('python3', ['-I', script], { env: nativeEnvironment(['python3']) });
  /** @type {(source: string) => Program} */
  const program = (source) => async (input, seconds) =>
    JSON.parse(await server.ask(JSON.stringify([source, input, seconds])));
  return { programs: sources.map(program), close: server.stop };
}

const INCLUDE = /^#include.*$/gm;

/**
 * Each source in a namespace of its own, and a main() that reads lines of a source's number and its
 * milliseconds. For each it forks a run from the file `in` to `out`, and prints the run's status.
 * @param {Map<number, string>} sources Each must end with its main().
 */
function combine(sources) {
  const all = [...sources];
  const namespaces = all.map(([i, source]) => {
    const body = source.replace(INCLUDE, '').replace(/}\s*$/, 'return 0; }');
    return `namespace program_${i} {\n#line 1 "program-${i}"\n${body}\n}`;
  });
  return `${[...new Set(all.flatMap(([, source]) => source.match(INCLUDE) ?? []))].join('\n')}
    #include <cstdio>
    #include <sys/resource.h>
    #include <sys/time.h>
    #include <sys/wait.h>
    #include <unistd.h>
    ${namespaces.join('\n')}
    #line 1 "main"
    int main() {
      const rlimit memory{1 << 30, 1 << 30}, output{1 << 23, 1 << 23}, core_dump{0, 0};
      setrlimit(RLIMIT_AS, &memory);
      setrlimit(RLIMIT_FSIZE, &output);
      setrlimit(RLIMIT_CORE, &core_dump);
      int number, milliseconds;
      for (int status; std::scanf("%d %d", &number, &milliseconds) == 2; std::fflush(stdout)) {
        if (fork() == 0) break;
        wait(&status);
        std::printf("%d\\n", status);
      }
      if (std::feof(stdin)) return 0;
      std::freopen("in", "r", stdin);
      std::freopen("out", "w", stdout);
      const itimerval timer{{}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
      setitimer(ITIMER_PROF, &timer, nullptr);
      switch (number) {
        ${all.map(([i]) => `case ${i}: return program_${i}::main();`).join('\n')}
      }
    }`;
}

/** These make most undefined behaviour fail, and in the same way on every run. */
const STRICT_FLAGS = [
  '-D_GLIBCXX_ASSERTIONS',
  '-ftrivial-auto-var-init=pattern',
  '-Werror=return-type',
];

/**
 * @param {string[]} sources
 * @returns {Batch}
 */
function cppBatch(sources) {
  const folder = mkdtempSync(join(tmpdir(), 'seabattle-'));
  const executable = join(folder, 'programs');
  const env = nativeEnvironment([]);
  const kept = new Map(sources.entries());
  const flags = ['-std=c++17', ...STRICT_FLAGS, '-x', 'c++', '-', '-o', executable];
  for (;;) {
    const options = { env, input: combine(kept), maxBuffer: 2 ** 28 };
    const { status, stderr } = spawnSync(env.CXX ?? 'clang++', flags, options);
    if (status === 0) break;
    const errors = [...String(stderr).matchAll(/^program-(\d+):.*(?:error|required from)/gm)];
    if (errors.filter(([, i]) => kept.delete(Number(i))).length > 0) continue;
    rmSync(folder, { recursive: true });
    throw new StepError(`The mutants do not compile:\n${stderr}`);
  }
  const server = startServer(executable, [], { cwd: folder });
  /** @type {(i: number) => Program} */
  const program = (i) => async (input, seconds) => {
    // Some file systems write a file to disk when it is overwritten, which is slow.
    for (const name of ['in', 'out']) rmSync(join(folder, name), { force: true });
    writeFileSync(join(folder, 'in'), input);
    const status = await server.ask(`${i} ${Math.ceil(seconds * 1000)}`);
    return status === '0' ? readFileSync(join(folder, 'out'), 'utf8') : null;
  };
  return {
    programs: sources.map((_, i) => (kept.has(i) ? program(i) : undefined)),
    close() {
      server.stop();
      rmSync(folder, { recursive: true });
    },
  };
}

export const BATCHES = { python: pythonBatch, cpp: cppBatch };
