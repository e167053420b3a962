import { expect, test } from 'vitest';
import { findUnknownOption, readOptions } from '../../web/app/options.js';
import { startApp, tap } from './support.js';

const getter = (attributes) => (name) => attributes[name] ?? null;

test('each problem keeps its work and its history while another is open', async () => {
  const { app, board } = await startApp({ input: '1 2\n..' });
  await board.edit(tap([0, 0]), {});
  await app.open('equation');
  await app.showTab('lab');
  await app.showTab('program');
  expect([app.state.board.id, app.state.tab]).toEqual(['equation', 'program']);
  await app.open('last-boat');
  expect([app.state.board.input, app.state.board.canUndo]).toEqual(['1 2\n*.\n', true]);
});

test('an unknown problem is named, and the open one stays', async () => {
  const { app, board } = await startApp();
  expect(await app.open('nope')).toBe(false);
  expect(app.notices.state.byTopic.unknown.text.args).toEqual({ id: 'nope' });
  expect(app.state.board).toBe(board);
});

test('a tab chosen while the Lab loads wins over the Lab', async () => {
  const { app } = await startApp();
  await Promise.all([app.showTab('lab'), app.showTab('program')]);
  expect(app.state.tab).toBe('program');
});

test('an element that opens on the Lab reports no problem first', async () => {
  const { results } = await startApp({ tab: 'lab', fleet: '2', touching: 'any', input: '...' });
  expect(results).toEqual([{ problem: 'lab', input: '...', output: '2\n1 2 1\n' }]);
});

test('what a host sets together takes effect together, in any order', async () => {
  const { core, requests, results, verdicts } = await startApp();
  requests.add({ output: '8' });
  requests.add({ input: 'x+1=9' });
  await requests.add({ problem: 'equation' });
  await core.idle();
  expect(results.slice(1)).toEqual([{ problem: 'equation', input: 'x+1=9', output: '8\n' }]);
  expect(verdicts).toMatchObject([{ problem: 'equation', output: '8', verdict: 'OK' }]);
});

test('an element out of the document asks nothing, and catches up when it is back', async () => {
  const { app, board, core, requests } = await startApp({ input: '1 2 ..' });
  app.setRunning(false);
  await requests.add({ input: '1 3 ...' });
  await core.idle();
  expect(core.calls).toEqual([]);
  app.setRunning(true);
  await requests.add();
  await core.idle();
  expect(board.output).toBe('3\n');
});

test('a place hides the Lab without solving it, and stays out of its draft', async () => {
  const { app, core } = await startApp({ tab: 'lab', fleet: '2', input: '...' });
  app.noteFullPage();
  await app.showTab('course');
  await core.idle();
  expect([app.state.tab, app.snapshot.tab, core.calls]).toEqual(['course', 'lab', []]);
  await app.open('equation');
  expect([app.state.board.id, app.state.tab]).toEqual(['equation', 'problem']);
});

test('a problem starts by hand until that is done or a program is submitted', async () => {
  const { app } = await startApp();
  const start = async (id) => (await app.startProblem(id)) && app.state.tab;
  expect(await start('l-ships')).toBe('problem');
  app.noteFullPage();
  expect(await start('l-ships')).toBe('by-hand');
  expect(app.snapshot.tab).toBe('problem');
  for (const board of [0, 1, 2]) app.progress.markSolvedByHand('l-ships', board);
  expect(await start('l-ships')).toBe('problem');
  app.progress.addSubmission('last-boat', { coding: 'python', code: 'pass', verdict: 'WA' });
  expect([await start('last-boat'), await start('equation')]).toEqual(['problem', 'problem']);
});

test('an exercise starts its next problem at the program', async () => {
  const { app } = await startApp({ exercise: '', problems: 'last-boat l-ships' });
  await app.startProblem('l-ships');
  expect(app.state.tab).toBe('program');
});

test('the next problem is one that is on offer and not passed', async () => {
  const { app } = await startApp({ problems: 'last-boat l-ships' });
  expect(app.nextProblem.id).toBe('l-ships');
  app.progress.addSubmission('l-ships', { coding: 'python', code: 'pass', verdict: 'OK' });
  expect(app.nextProblem).toBeUndefined();
});

test('a link cannot open a tab that the embed does not offer', async () => {
  const { app } = await startApp();
  await app.restore({ problem: 'equation', input: 'x+1=9', tab: 'teacher' });
  expect(app.state.tab).toBe('problem');
});

test.each([
  [{}, { tab: undefined, problems: undefined, boards: ['lab'] }],
  [{ problem: 'equation' }, { problems: ['equation'], boards: [] }],
  [
    { problem: 'lab', tab: 'program' },
    { tab: 'lab', boards: ['lab'] },
  ],
  [{ exercise: '' }, { tab: 'program', exercise: true, task: undefined, boards: [] }],
  [
    { exercise: 'false', readonly: '0' },
    { exercise: false, readonly: false },
  ],
  [{ panels: 'answer, program' }, { tab: 'program' }],
  [{ panels: 'header program lab' }, { tab: undefined, boards: ['lab'] }],
])('the options %j', (attributes, expected) => {
  expect(readOptions(getter(attributes))).toMatchObject(expected);
});

test('an option that means nothing is found, a feature’s too', () => {
  expect(findUnknownOption(getter({ panels: 'board,bord' }))).toBe('panels=bord');
  expect(findUnknownOption(getter({ touching: 'some' }))).toBe('touching=some');
  expect(findUnknownOption(getter({ fleet: 'any text', mode: 'deal' }))).toBeUndefined();
});
