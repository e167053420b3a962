// The core as the site loads it: the primary module at the start, and the secondary when it is called.
import { readdirSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { CoreClient } from '../../wasm/client.js';
import { startNodeThread } from '../../wasm/node-thread.js';

const { loadBinary } = vi.hoisted(() => ({ loadBinary: vi.fn() }));
vi.mock('../../wasm/binary.js', () => ({ loadBinary }));

const built = (name) => readFileSync(new URL(`../../build/wasm/${name}`, import.meta.url));
const loadedParts = () => loadBinary.mock.calls.flat();
const COUNT = ['count', ['...', '2', 'any', false]];
const SOLVE = ['solve', ['equation', 'x+1=9', 0]];

beforeEach(() => {
  loadBinary.mockReset().mockImplementation(async (part) => built(`${part}.wasm`));
});

async function startCore() {
  const core = new CoreClient(startNodeThread);
  return { core, problems: await core.call('allProblems', []) };
}

/** Holds up the next download. Resolves, once that has begun, with the function that ends it. */
const holdDownload = () =>
  new Promise((begun) =>
    loadBinary.mockImplementationOnce(
      (part) => new Promise((resolve) => begun(() => resolve(built(`${part}.wasm`)))),
    ),
  );

/** The namespaces inside `seabattle` that the sources in a folder of the core open. */
function namespacesIn(folder) {
  const base = new URL(`../../core/${folder}/`, import.meta.url);
  return readdirSync(base, { recursive: true })
    .filter((name) => name.endsWith('.cpp'))
    .map((name) => readFileSync(new URL(name, base), 'utf8'))
    .flatMap((source) => source.match(/(?<=^namespace seabattle::)\w+/gm) ?? []);
}

test('the engine’s methods, the Lab and the variants are not in the primary module', () => {
  const moved = new Set(String(built('secondary-functions.txt')).split('\n').map(Number));
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(built('core.wasm')));
  const functions = String(built('core.js.symbols')).trim().split('\n').slice(imports.length);
  const spaces = ['engine', 'lab', 'variants']
    .flatMap(namespacesIn)
    .map((name) => name.length + name);
  // The start of the mangled name of a function in one of them.
  const isInSpaces = new RegExp(`:_ZNK?9seabattle(${spaces.join('|')})`);
  const found = functions.filter((line) => isInSpaces.test(line));
  expect(found).not.toEqual([]);
  expect(found.filter((line) => !moved.has(functions.indexOf(line)))).toEqual([]);
});

test('only the engine’s two problems need the secondary module to be solved, explained and judged', async () => {
  const { core, problems } = await startCore();
  for (const { id, opening: input, interactive } of problems.filter(
    ({ id }) => id !== 'count-fleets' && id !== 'solitaire',
  )) {
    const request = { problem: id, input, part: 0, cell: [0, 0] };
    const { output } = (await core.call('view', [request])).solution;
    await core.call('view', [{ ...request, output, trace: true }]);
    await core.call('view', [{ ...request, output: '0', edit: { kind: 'random', seed: 1 } }]);
    await core.call('view', [{ ...request, input: '?' }]);
    await core.call('handBoards', [id]);
    // The fleets of a bot's submission are dealt by the engine.
    if (!interactive)
      await core.call('judgeStart', [id, { stopAtFirstFailure: true, shrink: true }]);
    expect(loadedParts(), id).toEqual(['primary']);
  }
});

test('every listed sample has the output that its solver gives', async () => {
  const { core, problems } = await startCore();
  for (const { id, samples } of problems.filter(({ interactive }) => !interactive)) {
    for (const { input, output } of samples) {
      expect((await core.call('solve', [id, input, 0])).output).toBe(output);
    }
  }
  expect(loadedParts()).toEqual(['primary', 'secondary']);
});

test('an error crosses from one module to the other', async () => {
  const { core } = await startCore();
  const impossible = core.call('hardest', ['1 2', undefined, '3', 'none']);
  await expect(impossible).rejects.toMatchObject({ code: 'impossible' });
  const badFleet = core.call('count', ['...', '?', 'any', false]);
  await expect(badFleet).rejects.toMatchObject({ line: 1, column: 1 });
});

test('jobs keep their order across the download, and a later worker needs none', async () => {
  const { core } = await startCore();
  const held = holdDownload();
  const finished = [];
  const jobs = [SOLVE, COUNT, SOLVE].map((job) =>
    core.call(...job).then(() => finished.push(job[0])),
  );
  (await held)();
  await Promise.all(jobs);
  expect(finished).toEqual(['solve', 'count', 'solve']);
  core.release();
  expect(await core.call(...COUNT)).toBe(2n);
  expect(loadedParts()).toEqual(['primary', 'secondary']);
});

test('a job that is cancelled during the download holds up no other', async () => {
  const { core } = await startCore();
  const held = holdDownload();
  const controller = new AbortController();
  const cancelled = core.call(...COUNT, { signal: controller.signal });
  const finishDownload = await held;
  controller.abort();
  await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });
  expect((await core.call(...SOLVE)).output).toBe('8\n');
  finishDownload();
  expect(await core.call(...COUNT)).toBe(2n);
  expect(loadedParts()).toEqual(['primary', 'secondary']);
});

test.each([
  ['fails', () => Promise.reject(new Error('offline'))],
  ['brings a web page', async () => Buffer.from('<!doctype html>')],
])('a download that %s fails its job alone, and is tried again', async (_, download) => {
  const { core } = await startCore();
  loadBinary.mockImplementationOnce(download);
  await expect(core.call(...COUNT)).rejects.toMatchObject({ code: 'not-loaded' });
  expect((await core.call(...SOLVE)).output).toBe('8\n');
  expect(await core.call(...COUNT)).toBe(2n);
});
