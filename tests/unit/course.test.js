import { expect, test } from 'vitest';
import { SNAPSHOT_FORMAT } from '../../web/app/features.js';
import { findConflicts, merge } from '../../web/features/course/merge.js';
import { readArchive } from '../../web/services/progress/archive.js';
import { openTab } from './page.js';
import { sample } from './support.js';

test.each([
  ['device', 'mine', "print('черновик')", 'x+1=2', 'x-4=4'],
  ['file', "print('черновик')", 'mine', 'x-4=4', 'x+1=2'],
])('when the %s wins, the other side is kept', async (winner, code, lostCode, input, lostInput) => {
  const { archive } = await readArchive(new Blob([sample('progress-v1.json')]), SNAPSHOT_FORMAT);
  const { app, device, type } = await openTab({ problem: 'equation' });
  type('x+1=2');
  app.progress.editText('equation', 'code', 'python', 'mine');
  app.progress.addSubmission('equation', { coding: 'cpp', code: 'sent', verdict: 'WA' });
  expect(findConflicts(archive, device)).toMatchObject([
    { device: { code: 'mine' }, file: { code: "print('черновик')" } },
    { device: { draft: { input: 'x+1=2' } }, file: { draft: { input: 'x-4=4' } } },
  ]);
  merge(archive, device, winner);
  expect(app.progress.get('equation')).toMatchObject({
    code: { python: code, cpp: '// нобай' },
    hints: 2,
    submission: { verdict: 'OK' },
  });
  expect(app.state.board.input).toBe(input);
  expect(app.history.all).toMatchObject([
    { draft: { input: lostInput } },
    { code: 'sent' },
    { code: lostCode },
  ]);
});
