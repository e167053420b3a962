// A starter follows the page's language and is never the student's work. A draft never changes.
import { expect, test } from 'vitest';
import { CodeDraft } from '../../web/features/program/code-draft.js';
import { programOf } from '../../web/features/program/problem-programs.js';
import { Translator } from '../../web/lib/translator.js';
import { startApp } from './support.js';

const [en, ru, kk] = ['en', 'ru', 'kk'].map(Translator.for);
const starterIn = (t) => programOf(t, 'last-boat', 'starter', 'python').code;
const earlierStarter = (todo) =>
  `rows, columns = map(int, input().split())\nfield = [input().strip() for _ in range(rows)]\n\n# ${todo}\n`;

const STARTERS = [
  ['English', () => starterIn(en)],
  ['Russian', () => starterIn(ru)],
  ['Kazakh', () => starterIn(kk)],
  ['earlier English', () => earlierStarter('Find the answer here, and print it.')],
  ['earlier Russian', () => earlierStarter('Найдите здесь ответ и выведите его.')],
  ['earlier Kazakh', () => earlierStarter('Жауабын осында тауып, шығарыңыз.')],
];

async function openDraft() {
  const { app, board } = await startApp({ problem: 'last-boat', tab: 'program' });
  const programs = () => app.progress.history.of('last-boat').flatMap(({ code }) => code ?? []);
  return {
    board,
    programs,
    draft: new CodeDraft(app.progress, board, 'python'),
    progress: app.progress,
  };
}

test.each(STARTERS)('a stored %s starter is no work', async (_, starter) => {
  const { draft, progress, board, programs } = await openDraft();
  progress.editText('last-boat', 'code', 'python', starter());
  expect(new Set([en, ru, kk].map(starterIn)).size).toBe(3);
  for (const t of [en, ru, kk]) {
    expect(draft.source(t).code).toBe(starterIn(t));
    expect(draft.versions(t)).toEqual([]);
  }
  board.setSharedCode({ coding: 'python', code: 'print(1)' });
  expect(draft.isHidden).toBe(false);
  draft.write('print(12)');
  expect(draft.source(ru).code).toBe('print(12)');
  expect(programs()).toEqual([]);
});

test.each(STARTERS)('a link with the %s starter does not hide a draft', async (_, starter) => {
  const { draft, board } = await openDraft();
  draft.write('print(1)');
  board.setSharedCode({ coding: 'python', code: starter() });
  expect([draft.source(ru).code, draft.isHidden]).toEqual(['print(1)', false]);
});

test.each(STARTERS)('one change to a comment of the %s starter is work', async (_, starter) => {
  const { draft, programs } = await openDraft();
  const edited = starter().replace('# ', '# !');
  draft.write(edited);
  for (const t of [en, ru, kk]) expect(draft.source(t).code).toBe(edited);
  draft.replace(starterIn(kk));
  expect(programs()).toEqual([edited]);
  expect(draft.versions(en)).toEqual([['earlier', edited]]);
});

test('an emptied editor stays empty', async () => {
  const { draft } = await openDraft();
  draft.write('');
  expect(draft.source(ru).code).toBe('');
});

test.each(['write', 'replace'])(
  'a draft that is the starter again is not stored: %s',
  async (how) => {
    const { draft, progress } = await openDraft();
    draft.write(`${starterIn(ru)}x`);
    draft[how](starterIn(ru));
    expect(progress.get('last-boat').code).toEqual({});
  },
);
