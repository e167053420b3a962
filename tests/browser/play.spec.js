// A game against the computer: by touch and by keyboard, stored, shared, offline and embedded.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { App, expect, PHONE } from './support/app.js';
import { overflow, violations as violationsNow } from './support/axe.js';
import { cellOf, LINK, SAVED, store, stored } from './support/game.js';
import { test } from './support/host.js';
import { SITE, serve } from './support/server.js';

const status = ({ scope }) => scope.locator('.game-status');

/** A reply fades out over the board, and has no settled contrast until it is gone. */
async function violations(page) {
  await page.locator('sea-battle').evaluate(({ shadowRoot }) => {
    const ending = shadowRoot
      .getAnimations()
      .filter(({ effect }) => Number.isFinite(effect.getComputedTiming().endTime));
    return Promise.allSettled(ending.map(({ finished }) => finished));
  });
  return violationsNow(page);
}

/** Shoots at A1, and waits until the shot is marked. */
async function shootFirstCell(app) {
  const cell = cellOf(app, 'computer', [0, 0]);
  await cell.click();
  await expect(cell).toHaveAccessibleName(/^A1, (miss|hit|sunk)$/);
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('one tap starts a game, which is played to its review by touch', async ({ app, page }) => {
    await app.open('?lang=ru');
    await page.getByRole('tab', { name: 'Игра' }).tap();
    await expect(status(app)).toContainText('Ваш ход');
    await expect(page.locator('.computer .sea-letters')).toHaveText('АБВГДЕЖЗИК');
    const { computer } = await stored(page);
    const everyCell = Array.from({ length: 100 }, (_, i) => [Math.floor(i / 10), i % 10]);
    const water = everyCell.find((cell) => !computer.flat().map(String).includes(`${cell}`));

    await cellOf(app, 'computer', water).tap();
    await expect(page.getByRole('log')).toContainText(/Вы: \S+ — мимо/);
    await expect(status(app)).toContainText(/Ваш ход\s*Компьютер: .*мимо/);
    for (const board of await page.locator('.waters').all())
      await expect(board).toBeInViewport({ ratio: 1 });
    expect([await violations(page), await overflow(page)]).toEqual([[], 0]);

    for (const ship of computer) {
      for (const cell of ship) {
        await cellOf(app, 'computer', cell).tap();
        const reply = cell === ship.at(-1) ? /убит/ : /ранен/;
        await expect(cellOf(app, 'computer', cell)).toHaveAccessibleName(reply);
      }
    }
    await expect(status(app)).toContainText(/Победа!\s*Флот потоплен за 21 выстрел\./);
    await app.button('Разбор игры').tap();
    await expect(page.locator('.game-review')).toContainText('Выстрел 1 из 21');
    await expect(app.button('Следующий выстрел')).toBeInViewport();
  });

  test('ships are dragged and turned by a finger, and may not stay touching', async ({
    app,
    page,
  }) => {
    await store(page, { shots: [] });
    await app.open();
    await app.openTab('Play');
    await app.button('Place ships').tap();
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const drag = async (from, to) => {
      await touch('touchStart', await centreOf(cellOf(app, 'player', from)));
      await touch('touchMove', await centreOf(cellOf(app, 'player', to)));
      await touch('touchEnd');
    };

    await drag([0, 1], [5, 1]);
    await expect(status(app)).toContainText('Ships may not touch side to side.');
    await expect(page.locator('.misplaced')).toHaveCount(3);
    await expect(app.button('To battle!')).toBeDisabled();
    await page.reload();
    await expect(page.locator('.placing .misplaced')).toHaveCount(3);
    await drag([5, 1], [7, 3]);
    await expect(app.button('Ship of 4 cells, C8–F8')).toBeVisible();
    await app.button('Ship of 4 cells, C8–F8').locator('rect').nth(1).tap();
    await expect(app.button('Ship of 4 cells, D7–D10')).toBeVisible();
    await cellOf(app, 'player', [6, 0]).tap();
    await expect(app.button('Ship of 4 cells, A7–A10')).toBeVisible();
    expect([await violations(page), await overflow(page)]).toEqual([[], 0]);
    await app.button('To battle!').tap();
    await shootFirstCell(app);
  });
});

test('ships are dragged and turned by a mouse, or dealt at random', async ({ app, page }) => {
  await store(page, { shots: [] });
  await app.open();
  await app.openTab('Play');
  const moveTo = async (cell) => {
    const { x, y } = await centreOf(cellOf(app, 'player', cell));
    await page.mouse.move(x, y, { steps: 4 });
  };
  await moveTo([0, 2]);
  await page.mouse.down();
  await moveTo([7, 0]);
  await page.mouse.up();
  // It stops at the border.
  await app.button('Ship of 4 cells, A8–D8').locator('rect').nth(2).click();
  await expect(app.button(/^Ship of 4 cells, C6–C9, too close/)).toBeVisible();

  await app.button('Random fleet').click();
  await expect(page.locator('.misplaced')).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Opponent' }).selectOption('random');
  await shootFirstCell(app);
  expect(await stored(page)).toMatchObject({ level: 'random', computer: SAVED.computer });
});

test('two tabs show one game, in which the computer answers once', async ({
  app,
  page,
  context,
}) => {
  await store(page);
  await app.open();
  await app.openTab('Play');
  await status(app).waitFor();
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  await shootFirstCell(other);
  await expect(app.button('A1, hit')).toBeVisible();
  await cellOf(app, 'computer', [7, 0]).click();
  await expect(other.button('A8, miss').first()).toBeVisible();
  await expect(status(app)).toContainText('Your turn');
  // Each tab has had its own answer ready. They must end with the same one.
  const log = ({ scope }) => scope.getByRole('log').textContent();
  await expect.poll(async () => (await log(app)) === (await log(other))).toBe(true);
  expect(await log(app)).toMatch(/You: A8 — miss\.[^Y]*Computer: \w+ — miss\. Your turn\s*$/);
});

test('a whole game is played by keyboard, with each shot announced', async ({ app, page }) => {
  await store(page, { shots: [] });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open();
  await page.getByRole('tab', { name: 'Play' }).press('Enter');
  const press = async (key, times = 1) => {
    for (let i = 0; i < times; i++) await page.keyboard.press(key);
  };
  await cellOf(app, 'computer', [0, 0]).focus();
  await press('Tab', 2);
  await press('ArrowDown', 6);
  await press('Enter');
  await expect(app.button('Ship of 4 cells, A7–A10')).toBeFocused();
  expect(await violations(page)).toEqual([]);
  await press('Shift+Tab', 2);

  const shoot = async ([row, column]) => {
    for (const key of ['Home', 'PageUp']) await press(key);
    await press('ArrowDown', row);
    await press('ArrowRight', column);
    await press('Space');
  };
  const log = page.getByRole('log').locator('p').last();
  await shoot([6, 4]);
  await expect(log).toHaveText(/^Computer: \w+ — miss\. Your turn$/);
  await shoot([9, 9]);
  await expect(log).toHaveText('You: J10 — sunk.');
  expect(
    await page.locator('.game').evaluate((game) => game.getAnimations({ subtree: true })),
  ).toEqual([]);
  await shoot([8, 8]);
  await expect(app.button('I9, water beside a sunk ship')).toBeFocused();
  await expect(status(app)).toContainText('I9 is known already.');
  for (const cell of SAVED.computer.slice(0, -1).flat()) await shoot(cell);
  await expect(log).toContainText('You won! You sank its fleet in 21 shots.');
  await press('Tab', 2);
  await press('Enter');
  await expect(page.getByRole('heading', { name: 'The player won in 21 shots' })).toBeFocused();
});

test('the computer wins, shows its fleet, and has its shots reviewed', async ({ app, page }) => {
  // After these shots, the computer has only its last target left to shoot at.
  const ships = [[[0, 0]], [[2, 2]]];
  const shots = [
    [0, 2],
    [0, 0],
    [0, 2],
    [1, 2],
    [1, 2],
    [2, 0],
    [2, 0],
    [2, 1],
    [2, 1],
  ];
  await store(page, { rows: 3, columns: 3, fleet: '1 1', player: ships, computer: ships, shots });
  await app.open();
  await app.openTab('Play');
  await expect(page.locator('.computer .vessel')).toHaveCount(0);
  await cellOf(app, 'computer', [1, 1]).click();
  await expect(status(app)).toContainText('The computer won.');
  await expect(page.locator('.computer .vessel')).toHaveCount(2);
  await app.button('Review').click();
  await app.button('Computer’s shots').click();
  await expect(page.locator('.game-review')).toContainText('Shot 1 of 6');
});

test('the hint shows the odds, and follows the shots', async ({ app, page }) => {
  await store(page);
  await app.open();
  await app.openTab('Play');
  await app.button('Hint').click();
  await expect(page.locator('.hint-line')).toHaveText(/Best: .*%/);
  await shootFirstCell(app);
  await expect(cellOf(app, 'computer', [1, 1])).toHaveAccessibleName('B2, 0%');
  await expect(page.locator('.sea-cell.best').first()).toHaveAccessibleName(/^(B1|A2), .*best/);
  expect(await violations(page)).toEqual([]);
});

test('a game survives a reload, is in no link, and is given up only on purpose', async ({
  app,
  page,
}) => {
  await store(page);
  await app.open();
  await app.openTab('Play');
  await shootFirstCell(app);
  await page.reload();
  await expect(app.button('A1, hit')).toBeVisible();
  await expect(page).toHaveURL(/\?problem=[\w-]+&tab=play$/);
  await app.fromMenu('Share a link');
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/&tab=play$/);
  await expect(page.locator('dialog')).toContainText('without your game');
  await app.closeDialog();

  await app.button('New game').click();
  await app.button('Keep playing').click();
  expect((await stored(page)).shots).toHaveLength(5);
  await app.button('New game').click();
  await app.button('Give up').click();
  await expect(page.getByRole('combobox', { name: 'Opponent' })).toHaveValue('exact');
  expect((await stored(page)).shots).toEqual([]);
});

test('a finished game’s link opens on its review, and spares the reader’s own game', async ({
  app,
  page,
  browser,
}) => {
  await store(page, { shots: [...SAVED.shots, ...SAVED.computer.slice(0, -1).flat()] });
  await app.open();
  await app.openTab('Play');
  await app.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  const reader = new App(await browser.newPage());
  await store(reader.page);
  await reader.page.goto(link);
  await reader.page.reload();
  await expect(reader.scope.locator('.game-review')).toContainText('The player won in 21 shots');
  await expect(reader.scope.getByText('The costliest shots')).toBeVisible({ timeout: 60_000 });
  expect(await violations(reader.page)).toEqual([]);
  await reader.button('Play yourself').click();
  await expect(status(reader)).toContainText('Computer: B1 — hit, B2 — miss');
  await expect(reader.page).not.toHaveURL(/game=/);
  expect(await stored(reader.page)).toEqual(SAVED);

  await reader.page.goto(link.slice(0, -10));
  await expect(reader.scope.locator('.alert-notice')).toContainText('This link is broken');
  await reader.page.close();
});

test('Back and Forward tell a shared game from the reader’s own', async ({ app, page, site }) => {
  const review = page.locator('.game-review');
  await store(page);
  await page.goto(`${site.url}?tab=play&game=${LINK}`);
  await expect(review).toContainText('The player won');
  await app.openTab('Course');
  await expect(page).toHaveURL(/tab=course/);
  await page.reload();
  await app.openTab('Play');
  await expect(status(app)).toContainText('Computer: B1 — hit');

  await page.evaluate(() => history.go(-2));
  await expect(review).toContainText('The player won');
  await expect(page).toHaveURL(/game=v1/);
  await page.goForward();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Course');
  await page.goForward();
  await expect(status(app)).toContainText('Computer: B1 — hit');
  await expect(page).not.toHaveURL(/game=/);
});

test('the rules come from a preset, the editor or the Lab, and must fit', async ({
  app,
  page,
  site,
}) => {
  const board = encodeURIComponent('......\n'.repeat(5));
  await page.goto(`${site.url}?problem=lab&fleet=L3+2&touching=corners&input=${board}`);
  await app.board.waitFor();
  await app.openTab('Play');
  await app.button('Rules').click();
  await page.getByRole('combobox', { name: 'Game' }).selectOption('german');
  const apply = app.button('Play by these rules');
  for (const [rows, refusal] of [
    ['40', 'A game needs a board of 3 to 20 cells a side.'],
    ['4', 'This fleet does not fit on a board of 4×10.'],
  ]) {
    await page.getByLabel('Rows').fill(rows);
    await apply.click();
    await expect(app.refusal).toContainText(refusal);
  }
  expect(await violations(page)).toEqual([]);

  await app.button('Take the fleet from the Lab').click();
  await expect(page.getByLabel('The fleet as text')).toHaveValue('L3 2');
  await app.button('Draw a new ship').click();
  await page.locator('.shape-grid button').first().click();
  await app.button('Add to the fleet').click();
  await apply.click();
  await expect(page.locator('.computer .sea-cell')).toHaveCount(30);
  expect(await stored(page)).toMatchObject({ fleet: 'L3 2 1', touching: 'corners' });
});

test('a game is played with the server gone, and from one file', async ({ app, page }) => {
  const server = await serve({ folder: SITE });
  await app.open('', server.url);
  await expect(page.getByText('Ready to work offline')).toBeVisible();
  await server.close();
  for (const address of [server.url, pathToFileURL(join(SITE, 'seabattle.html'))]) {
    await page.goto(`${address}?tab=play`);
    await shootFirstCell(app);
    await page.reload();
    await expect(cellOf(app, 'computer', [0, 0])).not.toHaveAccessibleName('A1, not shot');
  }
});

test('an embed plays where storage is blocked, and shows a shared game', async ({ host }) => {
  await host.show(
    `${host.iframe('?tab=play', 'sandbox="allow-scripts"')}${host.script}
    <sea-battle game="${LINK}"></sea-battle><sea-battle problem="equation"></sea-battle>`,
  );
  const framed = host.framed();
  await shootFirstCell(framed);
  await expect(framed.scope.getByText('would not store this game')).toBeVisible();

  const shared = host.element(0);
  await shared.scope.scrollIntoViewIfNeeded();
  await shared.button('Play yourself').click();
  await shootFirstCell(shared);

  const plain = host.element(1);
  await plain.scope.scrollIntoViewIfNeeded();
  await expect(plain.scope.getByRole('tab')).toHaveText(['Problem', 'My program']);
});
