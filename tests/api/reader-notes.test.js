// The reader's notes on a position, from the command and from the package.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createSeaBattle } from 'seabattle';
import { seabattle } from './support.js';

const SHEET = ',,,,\n,x,,,\n,,,,\n,,,,\n,,,,\n';
const CLEAN = '.....\n.x...\n.....\n.....\n.....\n';
const NOTE = 'note: Line 1, column 1: Blank cells were read as open water, in a field of 5×5.\n';

test('count and heatmap print the notes on standard error only', () => {
  for (const command of ['count', 'heatmap']) {
    const run = (input) =>
      seabattle([command, '--fleet', '3 2 1', '--touching', 'none'], { input });
    const clean = run(CLEAN);
    assert.match(clean.stdout, /^558\n/);
    assert.equal(clean.stderr, '');
    assert.deepEqual(run(SHEET), { ...clean, stderr: NOTE });
  }
});

test('the package returns the notes where there are any', async () => {
  const sb = await createSeaBattle();
  const rules = { fleet: '3 2 1', touching: 'none' };
  const codes = ({ notes }) => notes.map(({ code }) => code);
  assert.equal(await sb.count({ ...rules, board: SHEET }), 558n);
  assert.deepEqual(codes(await sb.heatmap({ ...rules, board: SHEET })), ['blank-cells']);
  assert.equal((await sb.heatmap({ ...rules, board: CLEAN })).notes, undefined);

  const one = { fleet: '1', touching: 'none' };
  const validation = await sb.validate({ ...one, board: '□■' });
  assert.deepEqual([validation.valid, codes(validation)], [true, ['other-marks']]);
  assert.deepEqual(codes(await sb.hardest({ ...one, order: 'A B\n2 1' })), ['labels-skipped']);
});
