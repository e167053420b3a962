// Variants in the page's state.
import { expect, test } from 'vitest';
import { SNAPSHOT_FORMAT } from '../../web/app/features.js';
import { openAddress } from '../../web/app/page/opening.js';
import { merge } from '../../web/features/course/merge.js';
import { Classroom } from '../../web/features/teacher/class/classroom.js';
import { VariantMaker } from '../../web/features/teacher/variants/variant-maker.js';
import { Translator } from '../../web/lib/translator.js';
import { fromFragment } from '../../web/services/storage/link.js';
import { filesOf } from '../../web/services/texts/problem-files.js';
import { openTab } from './page.js';
import { createApp, realCore, sample, startApp } from './support.js';

const ID = 'last-boat:ship=L3:touching=none';
const REORDERED = 'last-boat:touching=none:ship=L3';
const FIELD = '2 2\n..\n..\n';

test('each spelling of a variant opens one draft, apart from the stock problem’s', async () => {
  const first = await openTab({ problem: REORDERED });
  first.type(FIELD);
  await first.core.idle();
  expect([first.app.state.board.id, first.app.state.board.output]).toEqual([ID, '4\n']);
  await first.app.open('last-boat');
  expect(first.app.state.board.input).not.toBe(FIELD);
  first.close();

  const { app } = await openTab({ problem: ID });
  expect(app.state.board.input).toBe(FIELD);
  expect(app.usedVariantIds).toEqual([ID]);
});

test('a variant that changes nothing is the stock problem', async () => {
  const { app } = await openTab({ problem: 'classic-fleet:size=10x10' });
  expect(app.state.board.info).toBe(app.problems.find('classic-fleet'));
});

test('a refused variant is reported, and the first problem opens', async () => {
  const { app } = await openTab({ problem: 'classic-fleet:size=3x3' });
  expect(app.notices.state.byTopic.unknown.text.cause.english).toMatch(/3×3/);
  expect(app.state.board.id).toBe('last-boat');
});

test('a variant that is still loading gives way to a board that is opened later', async () => {
  const { app } = await startApp();
  const opening = app.open('last-boat:ship=4');
  await app.open('equation');
  expect([await opening, app.state.board.id]).toEqual([false, 'equation']);
});

test('an embed offers the variants that it lists, and reports one that is refused', async () => {
  const { app } = await startApp({ problems: `${REORDERED} equation ${ID} l-ships:colour=red` });
  expect(app.offeredProblems.map(({ id }) => id)).toEqual(['equation', ID]);
  expect(app.state.board.id).toBe(ID);
  expect(app.notices.state.byTopic.offered.text.cause.english).toMatch(/colour/);
});

test('a variant’s spaces and commas do not end its id in a list', async () => {
  const { app } = await startApp({
    problem: 'classic-fleet:fleet=4,3 3, equation last-boat:seed=class 7b',
  });
  expect(app.state.board.id).toBe('classic-fleet:fleet=4-3-3');
  expect(app.offeredProblems.map(({ id }) => id)).toEqual([
    'equation',
    'classic-fleet:fleet=4-3-3',
    'last-boat:seed=class~207b',
  ]);
});

test('a page that offers only variants can open on the course', async () => {
  const { app } = await createApp({ problems: `${ID} last-boat:ship=2` });
  app.noteFullPage();
  const address = { options: app.options, values: { tab: 'course' } };
  await openAddress(app, undefined, address);
  expect(app.state.tab).toBe('course');
});

test('a variant has its own statement and starters and no model, unless only its tests differ', async () => {
  const { app } = await createApp();
  const [own, seeded] = ['classic-fleet:size=9x12', 'equation:seed=autumn'];
  await Promise.all([own, seeded].map((id) => app.problems.load(id)));
  const programs = (id) => filesOf(id).state.value.programs.en;
  expect(Object.keys(programs(own))).toEqual(['starter.c', 'starter.cpp', 'starter.py']);
  expect(programs(own)['starter.c'].code).toContain('12');
  expect(programs(seeded)).toEqual(programs('equation'));
  for (const t of Translator.all) {
    expect(t.problem(own, 'input')).toContain('12');
    expect(t.problem(seeded, 'editorial')).toBe(t.problem('equation', 'editorial'));
    expect(t.fullTitle(seeded)).toContain('autumn');
  }
});

test('work on a variant goes through a progress file to another device', async () => {
  const first = await openTab({ problem: ID });
  first.type(FIELD);
  first.app.progress.editText(ID, 'code', 'python', 'print(4)');
  first.close();
  const second = await openTab({ problem: 'equation' });
  const file = second.exported();
  second.close();
  for (const key of Object.keys(localStorage)) localStorage.removeItem(key);

  const { app, device } = await openTab({ problem: 'equation' });
  merge(file, device, 'file');
  await app.open(ID);
  expect([app.state.board.input, app.progress.get(ID).code.python]).toEqual([FIELD, 'print(4)']);
});

test('a stored link and homework with variants open under the same ids', async () => {
  const { snapshot } = await fromFragment(sample('variant-link-v1.txt'), SNAPSHOT_FORMAT);
  const { app } = await openTab({ link: snapshot });
  expect([app.state.board.id, app.state.board.input]).toEqual([ID, FIELD]);

  const homework = sample('homework-v1-variants.json');
  const ids = Object.keys(JSON.parse(homework).programs);
  const classroom = new Classroom(app.storage, app.problems, {
    core: realCore,
    snapshotFormat: SNAPSHOT_FORMAT,
  });
  await classroom.add([new File([homework], 'homework.json')]);
  expect([classroom.chosen.columns, classroom.state.faults]).toEqual([ids, []]);
  expect(ids.map((id) => app.problems.find(id).id)).toEqual(ids);
});

test('the maker gives no id for rules that are refused, and keeps them to be corrected', async () => {
  const maker = new VariantMaker(realCore);
  await maker.open('hardest-fleet');
  await maker.change({ rows: 4, columns: 4 });
  expect([maker.id, maker.state.form.rows]).toEqual([undefined, 4]);
  expect(maker.state.refusal).toBeDefined();
  await maker.change({ fleet: '3 ?' });
  expect([maker.id, maker.state.fleetError.code]).toEqual([undefined, 'bad-fleet']);

  await Promise.all([maker.change({ fleet: '9' }), maker.change({ fleet: '1 3' })]);
  expect(maker.id).toBe('hardest-fleet:fleet=3-1:size=4x4');
  await maker.open('last-boat');
  await maker.open('hardest-fleet');
  expect(maker.id).toBe('hardest-fleet:fleet=3-1:size=4x4');
  await maker.change({ seed: 'autumn' });
  await maker.draw();
  expect(maker.id).toMatch(/^hardest-fleet:(?!fleet=3-1:).*:seed=autumn$/);
});
