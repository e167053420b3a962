// A program written against a release keeps working. install.test.js checks the released types,
// and command.test.js and judge.test.js the command's output and exit codes.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import * as api from 'seabattle';
import { root } from '../../scripts/lib/run.js';
import * as released from '../compatibility/released.js';
import { CALLS, shapeOf } from '../compatibility/shapes.js';
import { FIELD, folderWith, seabattle } from './support.js';

const sb = await api.createSeaBattle();
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

/** Passes if `actual` has each entry of `expected`, whatever else it has. */
function assertKeeps(actual, expected) {
  const kept = Object.keys(expected).map((key) => [key, actual[key]]);
  assert.deepEqual(Object.fromEntries(kept), expected);
}

const missingFrom = (actual, expected) => expected.filter((name) => !actual.includes(name));

test('the entries for Node and for browsers have the released exports and enums', async () => {
  const inBrowsers = await import(join(root, readJson('package.json').exports['.'].default));
  for (const entry of [api, inBrowsers]) {
    const types = Object.entries(entry).map(([name, value]) => [name, typeof value]);
    assertKeeps(Object.fromEntries(types), released.EXPORTS);
    assertKeeps(entry.Look, Object.fromEntries(released.LOOKS.map((name, i) => [name, i])));
    assertKeeps(entry.Link, released.LINKS);
  }
});

test('the released entry points resolve', () => {
  for (const entry of ['element', 'seabattle.js', 'package.json']) {
    assert.ok(existsSync(fileURLToPath(import.meta.resolve(`seabattle/${entry}`))), entry);
  }
});

test('the released problems are listed, by the package and by the command', async () => {
  const listed = (await sb.problems()).map(({ id }) => id);
  assert.deepEqual(missingFrom(listed, released.PROBLEM_IDS), []);
  const printed = seabattle(['list']).stdout.match(/^\S+/gm);
  assert.deepEqual(missingFrom(printed, released.PROBLEM_IDS), []);
});

for (const name of Object.keys(CALLS)) {
  test(`${name} has every released field, with its type`, async () => {
    assertKeeps(await shapeOf(sb, name), readJson('tests/compatibility/shapes.json')[name]);
  });
}

test('an error is an Error with the released name, and has no place unless it has one', async () => {
  const error = await sb.solve('boat', FIELD).catch((reason) => reason);
  assert.ok(error instanceof Error && error instanceof api.SeaBattleError);
  assert.deepEqual(
    [error.name, 'line' in error, 'column' in error],
    ['SeaBattleError', false, false],
  );
});

test('the site has the released addresses', () => {
  assert.deepEqual(missingFrom(readdirSync(join(root, 'dist/site')), released.SITE_FILES), []);
});

test('each released subcommand has its flags', () => {
  for (const [name, flags] of Object.entries(released.COMMANDS)) {
    const { status, stdout } = seabattle([name, '--help']);
    assert.equal(status, 0, name);
    assert.match(stdout, new RegExp(`seabattle ${name}\\b`));
    assert.deepEqual(missingFrom(stdout.match(/--[a-z-]+/g), ['--help', ...flags]), [], name);
  }
});

test('“-” is a standard stream, the defaults can be named, and a board can be a file', (t) => {
  const cwd = folderWith(t, { input: FIELD, board: '...' });
  for (const [call, input, output] of [
    ['solve last-boat - -', FIELD, /^4\n$/],
    ['validate last-boat -', FIELD, /^$/],
    ['validate last-boat input', '', /^$/],
    ['check last-boat input - --protocol testlib', '4', /^$/],
    ['tests equation new --naming testlib', '', /^Wrote \d+ tests\.\n$/],
    ['count --fleet 2 --touching any board', '', /^2\n$/],
    ['heatmap --fleet 2 --touching any -', '...', /^2\n1 2 1\n$/],
  ]) {
    const { status, stdout } = seabattle(call.split(' '), { cwd, input });
    assert.equal(status, 0, call);
    assert.match(stdout, output, call);
  }
});
