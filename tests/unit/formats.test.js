// Stored and untrusted data.
import { expect, test } from 'vitest';
import { SNAPSHOT_FORMAT } from '../../web/app/features.js';
import { readArchive } from '../../web/services/progress/archive.js';
import {
  parseCompileError,
  parseOutcome,
  parseReply,
} from '../../web/services/runner/untrusted.js';
import { fromFragment, toFragment } from '../../web/services/storage/link.js';
import { openTab } from './page.js';
import { createApp, sample } from './support.js';

const WORK = { problem: 'last-boat', input: '1 5\n.....' };
const reopen = async (work) => fromFragment(await toFragment(work, Infinity), SNAPSHOT_FORMAT);
const read = (text) => readArchive(new Blob([text]), SNAPSHOT_FORMAT);

test('a link’s missing fields get their defaults, and unknown ones are dropped', async () => {
  expect(await reopen({ ...WORK, coding: 'cobol', extra: 1 })).toEqual({
    snapshot: {
      ...WORK,
      tab: 'problem',
      part: 0,
      attempt: '',
      sketch: '',
      sketching: false,
      step: 0,
    },
  });
});

test.each([
  { input: 5 },
  { part: -1 },
  { step: 2 ** 31 },
  { tab: 'kitchen' },
  { program: { coding: 'other', code: '' } },
  { lab: [] },
  { lab: { mode: 'guess' } },
  { lab: { seed: 0.5 } },
])('a link with %j is broken', async (change) => {
  expect(await reopen({ ...WORK, ...change })).toEqual({ fault: 'link.broken' });
});

test('a link that is cut, mistyped or from a later version says so', async () => {
  const whole = await toFragment(WORK, Infinity);
  for (const [fragment, fault] of [
    [whole.slice(0, -5), 'link.broken'],
    ['v1.%%%', 'link.broken'],
    ['v99.abc', 'link.newer'],
  ]) {
    expect(await fromFragment(fragment, SNAPSHOT_FORMAT)).toEqual({ fault });
  }
});

test.each([
  'progress-v1.json',
  'progress-v1-history.json',
  'progress-v1-points.json',
  'homework-v1.json',
  'homework-v1-assignment.json',
])('%s opens whole', async (name) => {
  const { format: _format, version: _version, ...stored } = JSON.parse(sample(name));
  expect((await read(sample(name))).archive).toMatchObject(stored);
});

test('a stored history of version 1 opens whole', async () => {
  const entries = Object.entries(JSON.parse(sample('history-v1.json')));
  for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
  const { app } = await openTab({ problem: 'equation' });
  const versions = entries.filter(([key]) => key.includes(':history:'));
  expect(app.history.all).toMatchObject(versions.map(([, { version: _, ...stored }]) => stored));
  await app.notices.state.byTopic.draft.actions[0].run();
  expect(app.state.board.input).toBe('x-4=4');
});

test('a bad progress file is named with its fault', async () => {
  const whole = sample('progress-v1.json');
  for (const [text, fault] of [
    ['4 4', 'archive.foreign'],
    ['null', 'archive.foreign'],
    [whole.slice(0, -20), 'archive.broken'],
    [whole.replace('"OK"', '"YES"'), 'archive.broken'],
    [JSON.stringify({ ...JSON.parse(whole), programs: [] }), 'archive.broken'],
    [whole.replace('"version": 1', '"version": 2'), 'archive.newer'],
  ]) {
    expect(await read(text)).toEqual({ fault });
  }
});

test('progress is stored only when remembered, and follows another tab', async () => {
  const { progress, storage } = (await createApp()).app;
  progress.revealHint('equation');
  expect(Object.keys(localStorage)).toEqual([]);
  storage.setRemember(true);
  progress.revealHint('equation');
  const key = 'seabattle:program:equation';
  expect(JSON.parse(localStorage[key])).toEqual({ version: 1, code: {}, outputs: {}, hints: 2 });
  localStorage.setItem(key, JSON.stringify({ version: 1, hints: 3 }));
  dispatchEvent(Object.assign(new Event('storage'), { key }));
  expect(progress.get('equation').hints).toBe(3);
});

test('a worse submission does not replace a better one', async () => {
  const { progress } = (await createApp()).app;
  const standings = [
    ['python', 'WA'],
    ['other', 'OK'],
    ['cpp', 'OK'],
    ['other', 'OK'],
    ['cpp', 'CE'],
  ].map(([coding, verdict]) => {
    progress.addSubmission('equation', { coding, code: '', verdict });
    return progress.standing('equation');
  });
  expect(standings).toEqual(['tried', 'checked', 'solved', 'solved', 'solved']);
});

test('an OK stored with no points has 100, and more points or a star replace fewer', async () => {
  const { progress } = (await createApp()).app;
  const results = [
    { verdict: 'WA' },
    { verdict: 'TLE', points: 30 },
    { verdict: 'WA', points: 20 },
    { verdict: 'OK' },
    { verdict: 'OK', points: 100, star: true },
    { verdict: 'OK', points: 100, star: false },
  ].map((result, i) => {
    progress.addSubmission('largest-ship', { coding: 'cpp', code: `${i}`, ...result });
    return `${progress.points('largest-ship')}${progress.hasStar('largest-ship') ? '*' : ''}`;
  });
  expect(results).toEqual(['0', '30', '30', '100', '100*', '100*']);
});

test('right pasted outputs keep the best points of the programs before and after them', async () => {
  const { progress } = (await createApp()).app;
  const results = [
    { coding: 'cpp', code: 'slow', verdict: 'TLE', points: 50 },
    { coding: 'other', code: '', verdict: 'OK' },
    { coding: 'cpp', code: 'faster', verdict: 'TLE', points: 70 },
    { coding: 'other', code: '', verdict: 'OK' },
  ].map((submission) => {
    progress.addSubmission('equation', submission);
    return `${progress.standing('equation')} ${progress.points('equation')}`;
  });
  expect(results).toEqual(['tried 50', 'checked 50', 'checked 70', 'checked 70']);
});

test('boards solved by hand in two tabs add up', async () => {
  const { progress, storage } = (await createApp()).app;
  storage.setRemember(true);
  progress.markSolvedByHand('last-boat', 0);
  const key = 'seabattle:program:last-boat';
  localStorage.setItem(key, JSON.stringify({ version: 1, byHand: [0, 1] }));
  progress.markSolvedByHand('last-boat', 2);
  expect(JSON.parse(localStorage[key]).byHand.sort()).toEqual([0, 1, 2]);
});

test('a sandbox’s reply is rebuilt to a known type and size', () => {
  const limits = { seconds: 1, outputBytes: 3 };
  const crashed = { end: 'crashed', output: '', log: '', milliseconds: 0, trace: [] };
  expect(parseOutcome(null, limits)).toEqual(crashed);
  const odd = { end: 'won', output: 'abcdef', milliseconds: -1, fault: { line: 0.5 }, extra: 1 };
  expect(parseOutcome(odd, limits)).toEqual({ ...crashed, output: 'abc', fault: { message: '' } });
  expect(parseOutcome({ end: 'finished', milliseconds: 1001 }, limits).end).toBe('time');
  expect(parseCompileError({ errors: Array(99).fill({ message: 'x' }) }).errors).toHaveLength(50);
  expect(parseReply({ value: undefined })).toHaveProperty('value');
  expect(parseReply(5)).toEqual({ error: 'a malformed message' });
});
