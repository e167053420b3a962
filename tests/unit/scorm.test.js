// What a SCORM attempt keeps, and how it comes back.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { Attempt } from '../../web/app/scorm/attempt.js';
import { findApi, Lms, timespan } from '../../web/app/scorm/lms.js';
import { restoreWork } from '../../web/app/scorm/restore.js';
import { readSuspendData, writeSuspendData } from '../../web/app/scorm/suspend-data.js';
import { createApp, sample } from './support.js';

/** Text that hardly compresses. The same seed gives the same text. */
const noise = (seed, bytes) =>
  createHash('shake256', { outputLength: bytes }).update(String(seed)).digest('base64');
const numberFrom = (seed, below) => Buffer.from(noise(seed, 4), 'base64').readUInt32LE() % below;

const submitted = (code, points = 100) => ({
  code: { python: code },
  outputs: {},
  hints: 0,
  submission: { coding: 'python', code, verdict: points === 100 ? 'OK' : 'WA', points },
});
const drafted = (code) => ({ code: { python: code }, outputs: {}, hints: 0 });
const reopen = async (work, limit) =>
  (await readSuspendData(writeSuspendData(work, limit).text)).value;

test('suspend_data of version 1 opens whole', async () => {
  const { value } = await readSuspendData(sample('suspend-data-v1.txt'));
  expect(value).toMatchObject({ student: 'Иванова, Аня', browser: 'k3x9', omitted: ['last-boat'] });
  expect(value.programs.equation).toEqual({
    ...submitted('print(8)\n', 40),
    hints: 2,
    editorial: true,
  });
  expect(value.programs['last-boat'].submission).toMatchObject({ code: '', points: 100 });
});

test.each([4096, 64_000])(
  '%i characters hold all points, and each program that has room',
  async (limit) => {
    let overflows = 0;
    for (let seed = 0; seed < 12; seed++) {
      const ids = Array.from(
        { length: 1 + numberFrom(seed, 26) },
        (_, i) => `last-boat:seed=${noise([seed, i], 9)}`,
      );
      const programs = Object.fromEntries(
        ids.map((id) => {
          const progress = submitted(noise(id, 1 + numberFrom(id, limit / 8)), numberFrom(id, 101));
          return [id, { ...progress, hints: numberFrom(id, 4), editorial: true }];
        }),
      );
      const { text, omitted } = writeSuspendData({ programs }, limit);
      const { value } = await readSuspendData(text);
      expect(text.length).toBeLessThanOrEqual(limit);
      expect(value.omitted).toEqual(omitted);
      for (const [id, progress] of Object.entries(programs)) {
        const bare = { ...progress, code: {}, submission: { ...progress.submission, code: '' } };
        expect(value.programs[id]).toEqual(omitted.includes(id) ? bare : progress);
        // Noise packs to its own length, and a little more for the second copy and the tables.
        if (omitted.includes(id))
          expect(text.length + progress.submission.code.length * 1.1 + 100).toBeGreaterThan(limit);
      }
      overflows += Math.sign(omitted.length);
    }
    expect(overflows).toBeGreaterThan(2);
    expect(overflows).toBeLessThan(12);
  },
);

test('a submitted program gets room before an earlier problem’s draft', () => {
  const programs = { a: drafted(noise(1, 2000)), b: submitted(noise(2, 2000)) };
  expect(writeSuspendData({ programs }, 4096).omitted).toEqual(['a']);
});

test.each([
  ['here', 'local', 'saved'],
  ['elsewhere', 'saved', 'local'],
])('after a save %s, the %s draft wins and the other is kept', async (browser, winner, loser) => {
  const { progress, history } = (await createApp()).app;
  progress.editText('equation', 'code', 'python', 'local');
  restoreWork(
    progress,
    await reopen({ browser, programs: { equation: drafted('saved') } }, 4096),
    'here',
  );
  expect(progress.get('equation').code.python).toBe(winner);
  expect(history.all.map(({ code }) => code)).toEqual([loser]);
});

test('a program that did not fit survives a visit to another computer', async () => {
  const code = noise(1, 5000);
  const [home, school] = [(await createApp()).app.progress, (await createApp()).app.progress];
  const saveFrom = (progress, browser) =>
    reopen({ browser, programs: { equation: progress.get('equation') } }, 4096);
  home.addSubmission('equation', submitted(code).submission);
  expect(restoreWork(school, await saveFrom(home, 'home'), 'school')).toEqual(['equation']);
  expect(school.points('equation')).toBe(100);
  expect(restoreWork(home, await saveFrom(school, 'school'), 'home')).toEqual([]);
  expect(home.get('equation').submission.code).toBe(code);
});

test('an LMS that cuts suspend_data without an error gets a text that fits', async () => {
  const cmi = {};
  const attempt = new Attempt(
    new Lms({
      LMSGetValue: (element) => cmi[element],
      LMSSetValue: (element, value) =>
        Boolean(Object.assign(cmi, { [element]: value.slice(0, 4096) })),
      LMSCommit: () => true,
    }),
  );
  attempt.save({ score: 100, work: { programs: { equation: submitted(noise(1, 5000)) } } });
  expect((await readSuspendData(cmi['cmi.suspend_data'])).value.omitted).toEqual(['equation']);
  expect(attempt.state).toEqual({ omitted: ['equation'], refusal: undefined });
});

test('the API is found past a parent of another origin, and through the opener', () => {
  const API = { LMSInitialize() {} };
  const top = (fields) => Object.defineProperty(fields, 'parent', { value: fields });
  const foreign = (parent) => ({
    parent,
    get API() {
      throw new Error('SecurityError');
    },
  });
  expect(findApi({ parent: foreign(top({ API })) })).toBe(API);
  expect(findApi({ API: {}, parent: top({ opener: foreign(top({ API })) }) })).toBe(API);
  const ownOpener = top({});
  ownOpener.opener = ownOpener;
  expect(findApi(ownOpener)).toBeUndefined();
});

test('a session’s time has the standard’s form', () => {
  expect([999, 3_725_000, 100 * 3_600_000].map(timespan)).toEqual([
    '00:00:00',
    '01:02:05',
    '100:00:00',
  ]);
});
