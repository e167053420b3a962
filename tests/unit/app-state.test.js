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
