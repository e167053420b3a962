// The wasm and the native build are one source under two compilers and two word sizes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createSeaBattle, SeaBattleError } from 'seabattle';
import { seabattle } from './support.js';

const sb = await createSeaBattle();

let state = 1;
function between(low, high) {
  state = (state * 48271) % (2 ** 31 - 1);
  return low + (state % (high - low + 1));
}
const pick = (items) => items[between(0, items.length - 1)];
const times = (count, make) => Array.from({ length: count }, make);

function field(maxSide) {
  const [rows, columns, percent] = [between(1, maxSide), between(1, maxSide), between(2, 25)];
  const row = () => times(columns, () => (between(1, 100) <= percent ? '*' : '.')).join('');
  return `${rows} ${columns}\n${times(rows, row).join('\n')}\n`;
}

/** Inputs past the contests' limits. The other problems take theirs from their test sets. */
const generators = {
  'last-boat': () => field(130),
  'l-ships': () => `20\n${times(20, () => field(7)).join('')}`,
  'hardest-fleet': () => {
    const rounds = [];
    for (let round = 1; round <= 100; round++) rounds.splice(between(0, rounds.length), 0, round);
    return rounds.join(' ');
  },
  'two-circles': () => {
    const zeros = pick(['', '0'.repeat(17)]);
    return times(2, () => [between(-5, 5), between(-5, 5), between(1, 7)])
      .flat()
      .map((number) => number + zeros)
      .join(' ');
  },
  equation: () => pick(['x+a=a', 'a-x=a', 'a-a=x']).replace(/a/g, () => between(0, 9)),
};

function damaged(input) {
  const at = between(0, input.length - 1);
  return input.slice(0, at) + pick(['', '\n', '…', 'ж', '7', ' ']) + input.slice(at + 1);
}

/** What the command should print, going by the package. */
async function expectedRun(id, input) {
  try {
    const { output, notes } = await sb.solve(id, input);
    const stderr = notes.map(({ message }) => `note: ${message}\n`).join('');
    return { status: 0, stdout: output, stderr };
  } catch (error) {
    if (!(error instanceof SeaBattleError)) throw error;
    return { status: 2, stdout: '', stderr: `seabattle: ${error.message}\n` };
  }
}

for (const { id } of await sb.problems()) {
  test(`${id}: the same answers, notes and errors from wasm and native`, async () => {
    const tests = (await sb.tests(id)).filter(({ group }) => group !== 'largest');
    const generate = generators[id] ?? (() => pick(tests).input);
    for (let round = 0; round < 40; round++) {
      const isClean = round % 2 === 0;
      const input = isClean ? generate() : damaged(generate());
      const run = seabattle(['solve', id], { input });
      assert.deepEqual(run, await expectedRun(id, input), input);
      if (isClean) assert.equal(run.status, 0, input);
    }
  });
}

// Each 4×4 tile holds an L of three cells, and leaves six places for a boat.
const TILE = ['**..', '*...', '....', '....'];
const LARGEST = `4000 4000\n${TILE.map((row) => `${row.repeat(1000)}\n`)
  .join('')
  .repeat(1000)}`;

test('last-boat: a 4000×4000 field', async () => {
  // Along the right and the bottom edge, a tile has two more: no L lies beyond it.
  const expected = `${6 * 1000 * 1000 + 2 * 1000 + 2 * 1000}\n`;
  const { output, scene } = await sb.solve('last-boat', LARGEST);
  assert.equal(output, expected);
  assert.equal(scene.board.looks.length, 16_000_000);
  assert.equal(seabattle(['solve', 'last-boat'], { input: LARGEST }).stdout, expected);
});

test('l-ships: a 4000×4000 field', async () => {
  const input = `1\n${LARGEST}`;
  const expected = `YES\n${times(1_000_000, () => 3).join(' ')}\n`;
  // A failed `assert.equal` would print megabytes.
  assert.ok((await sb.solve('l-ships', input)).output === expected);
  assert.ok(seabattle(['solve', 'l-ships'], { input }).stdout === expected);
});
