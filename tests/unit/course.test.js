import { expect, test } from 'vitest';
import { SNAPSHOT_FORMAT } from '../../web/app/features.js';
import { collectWork, findConflicts, merge } from '../../web/features/course/merge.js';
import { matchesQuery } from '../../web/features/course/search.js';
import { readArchive } from '../../web/services/progress/archive.js';
import { ProgressStore } from '../../web/services/progress/progress-store.js';
import { realCore, sample } from './support.js';

const problems = await realCore.call('problems', []);

test.each([
  ['acmp 493', 'last-boat'],
  ['морской бой 3', 'last-boat'],
  ['теңіз', 'last-boat'],
  ['111406', 'hardest-fleet'],
  ['г-образный', 'l-ships'],
])('a search for “%s” finds %s', (query, id) => {
  expect(problems.filter((info) => matchesQuery(info, query))).toMatchObject([{ id }]);
});

test.each([
  ['device', 'mine'],
  ['file', "print('черновик')"],
])('when the %s wins a conflict, nothing else is lost', async (winner, python) => {
  const { archive } = await readArchive(new Blob([sample('progress-v1.json')]), SNAPSHOT_FORMAT);
  const device = { ids: ['equation'], progress: new ProgressStore(), drafts: undefined };
  const submission = { coding: 'python', code: 'mine', verdict: 'WA' };
  device.progress.save('equation', { code: { python: 'mine' }, hints: 3, submission });
  expect(findConflicts(archive, collectWork(device), SNAPSHOT_FORMAT)).toEqual(['equation']);
  merge(archive, device, winner);
  expect(device.progress.get('equation')).toMatchObject({
    code: { python, cpp: '// нобай' },
    hints: 3,
    submission: { verdict: 'OK' },
  });
});
