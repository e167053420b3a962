import { expect, lines, test } from './support/app.js';

const [LIT, WATER] = ['#fdeebb', '#d5e8f1'];
const ROWS_ORDER = Array.from({ length: 100 }, (_, i) => i + 1).join(' ');
const TOP_FLEET = lines(
  '####.###../........../###.##.##./........../##.#.#.#.#/........../........../........../........../..........',
);

test('an unknown problem in the address is named as text', async ({ app }) => {
  await app.open(`?problem=${encodeURIComponent('<img/src=x>')}`);
  await expect(app.notices).toContainText('no problem called “<img/src=x>”');
});

test('last-boat lights its places, and shows what blocks a cell', async ({ app, page }) => {
  await app.open();
  await app.enter(lines('3 3/*../.../...'), '6');
  expect([await app.groundOf(1, 1), await app.groundOf(0, 1)]).toEqual([LIT, WATER]);
  await page.mouse.move(...(await app.at(0, 1)));
  await expect(app.caption).toContainText('shares a side with 1 ship cell');
  await expect(app.board).toHaveJSProperty('drawing.marks.0.cells', [[0, 0]]);
});

test('l-ships has a strip of verdicts, and says each fault', async ({ app, page }) => {
  await app.open('?problem=l-ships');
  await app.enter('3 1 1 * 2 2 .* *. 2 3 *** *..', 'YES');
  const chips = page.locator('.chip');
  await expect(chips).toHaveText([/1\s+YES/, /2\s+NO/, /3\s+NO/]);
  await chips.nth(1).click();
  await expect(app.findings).toHaveText([/two ships touch at a corner/]);
  await chips.nth(2).click();
  await expect(app.findings).toHaveText([/arms of 2 and 3/]);
  await app.click(0, 2);
  await expect(app.output).toHaveText('YES 1 NO YES 3');

  await app.button('Add a field').click();
  await expect(chips.nth(3)).toHaveAttribute('aria-pressed', 'true');
  await app.button('Remove this field').click();
  await expect(chips).toHaveCount(3);
});

test('hardest-fleet has presets, swaps and a replay', async ({ app, page }) => {
  await app.open('?problem=hardest-fleet');
  await page.getByLabel('Order').selectOption('chessboard');
  await expect(app.input).toHaveValue(/^1 51 2 52 /);
  await page.getByLabel('Order').selectOption('rows');
  await expect(app.input).toHaveValue(/^1 2 3 .*\n11 12 /);
  expect(await app.groundOf(0, 4)).not.toBe(await app.groundOf(8, 4));

  await app.click(0, 0);
  await app.click(9, 9);
  await expect(app.input).toHaveValue(/^100 2 3 /);
  await expect(app.output).toHaveText(/^#/);
  await app.drag([0, 1], [0, 2]);
  await expect(app.input).toHaveValue(/^100 3 2 /);

  await page.getByRole('slider').hover();
  await page.getByRole('slider').fill('97');
  await app.button('Play the battle').click();
  await expect(app.caption).toHaveText('Round 100: the last ship sinks.');
  await expect(app.button('Play the battle')).toBeVisible();
});

test('a student places a fleet and sees it against the best', async ({ app }) => {
  await app.open('?problem=hardest-fleet');
  await app.enter(ROWS_ORDER, '100');
  await app.button('My fleet').click();
  await expect(app.findings).toHaveCount(4);
  for (const [row, text] of TOP_FLEET.split('\n').entries()) {
    for (const { index, 0: ship } of text.matchAll(/#+/g)) {
      await app.drag([row, index], [row, index + ship.length - 1]);
    }
  }
  await expect(app.answer).toContainText('sunk in round 50, but the best lasts until round 100');
  await app.button('Undo').click();
  await expect(app.findings).toHaveText([/1 ship of 1 cell is missing/]);
});

test('the warm-ups show a picture and a worked line', async ({ app, page }) => {
  await app.open('?problem=two-circles');
  await app.enter('0 0 5\n1 0 1', 'NO');
  await expect(page.locator('.figure .ring')).toHaveCount(2);
  await expect(page.locator('.working').last()).toHaveText('16 > 1 ≤ 36');
  await app.open('?problem=equation');
  await app.enter('х + 5 = 7', '2');
  await expect(page.locator('.working')).toHaveText(['x + 5 = 7', 'x = 7 − 5', 'x = 2']);
});

test('an output is judged, with the reason on the board', async ({ app, page }) => {
  await app.open();
  await app.enter(lines('2 2/*./..'), '1');
  await app.openAttempt();
  for (const [output, verdict, reason] of [
    ['1', 'OK', 'The answer is right'],
    ['one', 'PE', 'not “one”'],
    ['0', 'WA', 'if corners count as neighbours'],
  ]) {
    await app.attempt.fill(output);
    await expect(app.badge).toHaveText(verdict);
    await expect(app.answer).toContainText(reason);
  }
  await expect(app.board).toHaveJSProperty('drawing.marks.0.cells', [[1, 1]]);

  await app.open('?problem=l-ships');
  await app.openAttempt();
  await app.attempt.fill('YES 1 1 1 1 3 3 3 3 5 7 YES 1');
  await expect(app.answer).toContainText('Field 2: the answer is NO');
  await expect(page.locator('.stage .chip').nth(1)).toHaveAttribute('aria-pressed', 'true');
  await page.locator('.stage .chip').nth(2).click();
  await expect(app.board).toHaveJSProperty('view.columns', 5);
});

test('the element takes input and output, and reports by events', async ({ app, page }) => {
  await app.open();
  const seen = await page.evaluate(async () => {
    const element = document.querySelector('sea-battle');
    const after = (type, properties) =>
      new Promise((resolve) => {
        document.addEventListener(type, ({ detail }) => resolve(detail), { once: true });
        Object.assign(element, properties);
      });
    const solved = await after('seabattle-result', { input: '1 2\n..' });
    const { output } = element;
    const broken = await after('seabattle-result', { input: '1 2\n.?' });
    const judged = await after('seabattle-verdict', { output: '3', input: '1 3\n...' });
    return { solved, output, broken, judged };
  });
  expect(seen).toMatchObject({
    solved: { problem: 'last-boat', output: '2\n' },
    output: '2\n',
    broken: { error: { code: 'stray-character', line: 2, column: 2 } },
    judged: { verdict: 'OK', output: '3' },
  });
});
