import { expect, test } from 'vitest';
import { searchProblems } from '../../web/features/course/search.js';
import { realCore } from './support.js';

const problems = await realCore.call('allProblems', []);
const idsFor = (query) => searchProblems(problems, query).found.map(({ id }) => id);

test.each([
  ['acmp 493', 'last-boat'],
  ['морской бой 2', 'last-boat'],
  ['Морской бой - 3', 'last-boat damage-report'],
  ['теңіз', 'last-boat'],
  ['111406', 'hardest-fleet'],
  ['г-образный', 'l-ships'],
  ['задача 909', 'damage-report'],
  ['задача №909', 'damage-report'],
  ['909 есеп', 'damage-report'],
  ['яндекс', 'row-fleet'],
  ['задача с Яндекса', 'row-fleet'],
  ['тимус 1212', 'one-more-ship'],
  ['интерактивная задача', 'gunner'],
  ['бот', 'gunner'],
  ['дп', 'count-fleets'],
  ['перебор с возвратом', 'solitaire'],
  ['динамическое программирование', 'count-fleets'],
  ['бинпоиск', 'row-fleet caught-cheating'],
  ['окружность', 'two-circles'],
  ['cf 965B', 'best-cell'],
  ['кф 965В', 'best-cell'],
  ['cf', 'classic-fleet best-cell sure-hit caught-cheating'],
  ['https://acmp.ru/index.asp?main=task&id_task=909', 'damage-report'],
  ['acmp.ru/?main=task&id_task=26', 'two-circles'],
  ['https://codeforces.com/problemset/problem/965/B', 'best-cell'],
  ['https://codeforces.com/contest/729/problem/D?locale=ru', 'sure-hit'],
  ['https://acm.timus.ru/problem.aspx?space=1&num=1212', 'one-more-ship'],
  ['https://informatics.msk.ru/mod/statements/view.php?chapterid=111406#1', 'hardest-fleet'],
  ['https://contest.yandex.ru/contest/59542/problems/C/', 'row-fleet'],
  ['https://school.example/battle/?problem=row-fleet&lang=ru', 'row-fleet'],
])('a search for “%s” finds %s', (query, ids) => {
  expect(idsFor(query)).toEqual(ids.split(' '));
});

test('each problem is found by its id', () => {
  for (const { id } of problems) expect(idsFor(id)).toEqual([id]);
});

test.each([
  ['', []],
  ['задача', []],
  ['абракадабра', ['абракадабра']],
  ['задача 77777', ['77777']],
  ['constructor (*', []],
  ['https://example.org/a', ['example.org']],
])('“%s” never empties the list', (query, unknown) => {
  const result = searchProblems(problems, query);
  expect(result.found.length).toBeGreaterThan(0);
  expect(result.unknown).toEqual(unknown);
});

test('an unknown word is named, and the others still narrow the list', () => {
  expect(searchProblems(problems, 'тимус решение')).toMatchObject({
    found: [{ id: 'one-more-ship' }],
    unknown: ['решение'],
  });
});
