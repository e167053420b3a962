import { expect, test } from 'vitest';
import { LabState } from '../../web/features/lab/lab-state.js';
import { labStorage } from '../../web/features/lab/work.js';
import { openTab } from './page.js';
import { startApp, tap } from './support.js';

async function startSinking(input, touching) {
  const app = await startApp({ problem: 'lab', fleet: '3 2', touching, input });
  app.board.setBrush('sunk');
  return app;
}

test('Sunk takes the hits with it, in one step of undo', async () => {
  const { board, core } = await startSinking('xx....\n', 'none');
  await board.edit(tap([0, 2]), {});
  await core.idle();
  expect(board.input).toBe('###...\n');
  expect(board.state.fleet.map(({ afloat }) => afloat)).toEqual([0, 1]);
  await board.undo();
  expect([board.input, board.canUndo]).toEqual(['xx....\n', false]);
});

test('a question changes nothing until it is answered, and any change withdraws it', async () => {
  const { board } = await startSinking('..xx.\n', 'any');
  const ask = () => board.edit(tap([0, 4]), {});
  await ask();
  expect([board.input, board.canUndo]).toEqual(['..xx.\n', false]);
  board.answer(undefined);
  expect([board.input, board.question]).toEqual(['..xx.\n', undefined]);

  await ask();
  board.answer(board.question.choices[1]);
  expect([board.input, board.question]).toEqual(['..x##\n', undefined]);
  await board.undo();
  expect([board.input, board.canUndo]).toEqual(['..xx.\n', false]);

  await ask();
  const [outdated] = board.question.choices;
  board.setInput('o.xx.\n');
  expect(board.question).toBeUndefined();
  board.answer(outdated);
  expect(board.input).toBe('o.xx.\n');
});

test('a drag is read as a whole, and settles the question that its press raised', async () => {
  const { board } = await startSinking('..xx.\n', 'any');
  const stroke = {};
  for (const column of [4, 3, 2]) await board.edit(tap([0, column]), stroke);
  expect([board.input, board.question]).toEqual(['..###\n', undefined]);
  await board.undo();
  expect([board.input, board.canUndo]).toEqual(['..xx.\n', false]);
});

test('each visitor is dealt another fleet, and a link keeps the one that was seen', async () => {
  const dealt = async (stored) => {
    const { core } = await startApp({ problem: 'lab', fleet: '1', input: '.' });
    const lab = new LabState(stored, { core });
    for (const mode of ['count', 'deal']) lab.setMode(mode);
    await lab.refresh();
    return lab;
  };
  const work = { fleet: '3 2 1 1', marks: '.......\n'.repeat(7) };
  const [first, second] = [await dealt({ lab: work }), await dealt({ lab: work })];
  expect(first.work.seed).not.toBe(second.work.seed);
  expect((await dealt(first.shared)).output).toBe(first.output);
  expect((await dealt({ lab: { ...work, mode: 'deal', seed: 1 } })).work.seed).toBe(1);

  const ofAddress = () => labStorage.fromOptions({ mode: 'deal' }).lab.seed;
  expect(ofAddress()).not.toBe(ofAddress());
  const ofElement = async () =>
    (await startApp({ problem: 'lab', mode: 'deal', fleet: '1' })).board.work.seed;
  expect(await ofElement()).not.toBe(await ofElement());
});

test('a look at Deal does not make a link the draft, and dealing again does', async () => {
  const { app, drafts, visit } = await openTab();
  const draft = () => JSON.parse(localStorage['seabattle:draft:lab']).lab.marks;
  await app.open('lab');
  app.state.board.setInput('o....\n');
  await visit({ problem: 'lab', input: '', lab: { fleet: '1', marks: '....o\n' } });
  app.state.board.setMode('deal');
  drafts.save();
  expect(draft()).toBe('o....\n');
  app.state.board.dealAgain();
  drafts.save();
  expect(draft()).toBe('....o\n');
});
