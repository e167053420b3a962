import { expect, test } from 'vitest';
import { restoreVersion, versionsOnOffer } from '../../web/features/course/history.js';
import { isRewrite } from '../../web/lib/rewrite.js';
import { VERSIONS_KEPT } from '../../web/services/progress/work-history.js';
import { createNotifier, limitStorage, openTab } from './page.js';

const ID = 'last-boat';
const codesIn = ({ history }) => history.of(ID).map(({ code }) => code);
const submit = (progress, code, verdict) =>
  progress.addSubmission(ID, { coding: 'python', code, verdict });

test.each([
  ['print(1)', 'print(12)', false],
  ['print(12)', 'print()', false],
  ['7', '', false],
  ['aaaa', 'aaa', false],
  ['12', '3', true],
  ['print(1)\n', 'x = 5\n', true],
])('%j to %j is a rewrite: %s', (before, after, expected) => {
  expect(isRewrite(before, after)).toBe(expected);
});

test('a submitted program outlives the next one, whichever is better', async () => {
  const { app } = await openTab();
  submit(app.progress, 'first', 'OK');
  submit(app.progress, 'second', 'OK');
  submit(app.progress, 'third', 'WA');
  expect(app.progress.get(ID).submission.code).toBe('second');
  expect(codesIn(app)).toEqual(['third', 'first']);
});

test('the history is short, lists a work once, and submissions push out no draft', async () => {
  const { app } = await openTab();
  for (const code of ['a', 'b', 'a', 'b']) app.progress.replaceText(ID, 'code', 'python', code);
  expect(codesIn(app)).toEqual(['a', 'b']);
  for (let i = 0; i < 30; i++) submit(app.progress, `try ${i}`, 'WA');
  const tries = Array.from({ length: VERSIONS_KEPT }, (_, i) => `try ${28 - i}`);
  expect(codesIn((await openTab()).app)).toEqual([...tries, 'a', 'b']);
});

test('restoring a version keeps the one that it replaces', async () => {
  const { app, drafts } = await openTab();
  for (const code of ['old', 'new']) app.progress.replaceText(ID, 'code', 'cpp', code);
  await restoreVersion(app, drafts, versionsOnOffer(app, drafts)[0]);
  expect([app.progress.get(ID).code.cpp, app.coding, app.state.tab]).toEqual([
    'old',
    'cpp',
    'program',
  ]);
  expect(codesIn(app)[0]).toBe('new');
});

test('two tabs that have not heard of each other merge their work', async () => {
  const [a, b] = [(await openTab()).app, (await openTab()).app];
  for (const { progress } of [a, b]) progress.get(ID);
  a.progress.editText(ID, 'outputs', 'one', '1');
  a.progress.editText(ID, 'code', 'python', 'of a');
  submit(a.progress, 'of a', 'OK');
  b.progress.editText(ID, 'code', 'python', 'of b');
  b.progress.editText(ID, 'outputs', 'two', '2');
  createNotifier()();
  expect(a.progress.get(ID)).toMatchObject({
    code: { python: 'of b' },
    outputs: { one: '1', two: '2' },
    submission: { code: 'of a' },
  });
  expect(codesIn(a)).toEqual(['of a']);
});

test('in a full storage the history makes room for present work, and stays in memory', async () => {
  const { app } = await openTab();
  const [first, second] = ['a'.repeat(1000), 'b'.repeat(1000)];
  app.progress.editText(ID, 'code', 'python', first);
  app.progress.replaceText(ID, 'code', 'python', 'short');
  limitStorage(1600);
  app.progress.editText(ID, 'code', 'python', 'c'.repeat(5000));
  expect([app.progress.isUnsaved, app.history.isUnsaved]).toEqual([true, false]);
  app.progress.editText(ID, 'code', 'python', second);
  expect([app.progress.isUnsaved, app.history.isUnsaved, codesIn(app)]).toEqual([
    false,
    true,
    [first],
  ]);
  app.progress.editText(ID, 'code', 'python', 'short');
  expect(codesIn((await openTab()).app)).toEqual([first]);
});

test('an entry of a later release is not overwritten', async () => {
  const later = JSON.stringify({ version: 2, programs: ['mine'] });
  localStorage.setItem(`seabattle:program:${ID}`, later);
  const { app } = await openTab();
  app.progress.revealHint(ID);
  expect([localStorage[`seabattle:program:${ID}`], app.progress.isUnsaved]).toEqual([later, true]);
});
