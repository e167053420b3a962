import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { run, StepError, stopPrograms } from '../../scripts/lib/run.js';
import { folderWith } from './support.js';

const WAIT_FOR_FILE = `
setInterval(() => require('node:fs').existsSync(process.argv[1]) && process.exit(0), 10);
`;

test('a failed stage ends the other programs, but not an uninterruptible one', async (t) => {
  const file = join(folderWith(t), 'done');
  const start = (options) => run(process.execPath, ['-e', WAIT_FOR_FILE, file], options);
  const programs = Promise.allSettled([start(), start({ uninterruptible: true })]);
  stopPrograms();
  writeFileSync(file, '');
  const [ordinary, uninterruptible] = await programs;
  assert.ok(ordinary.reason instanceof StepError);
  assert.equal(uninterruptible.status, 'fulfilled');
});
