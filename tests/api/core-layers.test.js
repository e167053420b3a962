// The C++ core's includes point one way between its folders.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/lib/run.js';

/** From the bottom up. A folder may include itself and the folders of lower layers. */
const LAYERS = [
  ['base'],
  ['similarity', 'text'],
  ['grid'],
  ['engine', 'formats', 'scene'],
  ['judge', 'lab'],
  ['game', 'problems', 'puzzle'],
  ['hand', 'variants'],
  ['package', 'results'],
  ['cli'],
];

const core = join(root, 'core');
const sources = readdirSync(core, { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll(sep, '/'))
  .filter((path) => /\.[ch]pp$/.test(path));

/** Every quoted include, with both paths relative to core/. */
const includes = sources.flatMap((from) =>
  [...readFileSync(join(core, from), 'utf8').matchAll(/^\s*#\s*include\s*"(.+?)"/gm)].map(
    ([, path = '']) => ({ from, to: posix.normalize(path) }),
  ),
);

/** @param {string} path */
const folderOf = (path) => path.split('/')[0] ?? '';
/** @param {string} path */
const layerOf = (path) => LAYERS.findIndex((folders) => folders.includes(folderOf(path)));
/** @param {string} path */
const problemOf = (path) => /^problems\/(?!common\/)(\w+)\//.exec(path)?.[1];

test('every folder of the core is in a layer', () => {
  assert.deepEqual([...new Set(sources.map(folderOf))].sort(), LAYERS.flat().sort());
});

test('every include names its path from core/', () => {
  assert.notEqual(includes.length, 0);
  const unplaced = includes.filter(({ to }) => layerOf(to) < 0);
  assert.deepEqual(unplaced, []);
});

test('a folder includes only itself and lower layers', () => {
  const upward = includes.filter(
    ({ from, to }) => folderOf(from) !== folderOf(to) && layerOf(to) >= layerOf(from),
  );
  assert.deepEqual(upward, []);
});

test("a problem's files are included only by that problem and its family", () => {
  const foreign = includes.filter(
    ({ from, to }) =>
      problemOf(to) && problemOf(to) !== problemOf(from.replace(/^variants/, 'problems')),
  );
  assert.deepEqual(foreign, []);
});
