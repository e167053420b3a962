import { readFileSync } from 'node:fs';
import { App, expect, lines, PHONE, test } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { stallWorkers } from './support/stall.js';
import { fromTeacherPage } from './support/teacher.js';

const open = (side) => `${'.'.repeat(side)}\n`.repeat(side);

async function openLab(app, site, options = {}) {
  await app.page.goto(`${site.url}?${new URLSearchParams({ problem: 'lab', ...options })}`);
  await expect(app.canvas).toBeVisible();
}

const expectTotal = (app, count) =>
  expect(app.scope.locator('.total')).toHaveText(
    count.replace(/\B(?=(\d{3})+$)/g, count.length > 4 ? ' ' : ''),
  );

test('the lab opens on the Russian fleet, and has the other presets', async ({ app, page }) => {
  await app.open();
  await app.openTab('Lab');
  await expectTotal(app, '1855545978831780');
  await expect(page).toHaveTitle('Lab · Sea Battle');
  await page.getByLabel('Game').selectOption('german');
  await expectTotal(app, '26509655816984');
  await page.getByLabel('Game').selectOption('milton-bradley');
  await expectTotal(app, '15046987768');
  await page.mouse.move(...(await app.at(0, 0)));
  await expect(app.caption).toContainText('8.0% of placements: 1 203 741 932');
  await page.getByLabel('Touching', { exact: true }).selectOption('none');
  await expectTotal(app, '1925751392');
  await app.openTab('Problem');
  await expect(page.locator('.statement h2')).toHaveText('The last boat');
});

test('marks change the count, the best shot and the fleet afloat', async ({ app, page, site }) => {
  await openLab(app, site, { fleet: '2 1', touching: 'any', input: '.....' });
  await expectTotal(app, '12');
  await app.click(0, 4);
  await expectTotal(app, '6');
  await app.button('Sunk').click();
  await app.click(0, 0);
  await expectTotal(app, '2');
  await expect(page.locator('.fleet-strip li')).toHaveText([/2\s*×1/, /1\s*×0/]);
  await expect(app.findings).toHaveText([/C1\.\s+The best next shot: it hits in 100%/]);
  await expect(page.locator('.legend')).toContainText(/50\.0%\s*100\.0%/);
  expect(await app.groundOf(0, 1)).toBe('#fdf5dc');

  await app.button('Hit').click();
  await app.drag([0, 1], [0, 3]);
  await expect(app.input).toHaveValue('#xxxo\n');
  await expect(app.answer).toContainText('This position is impossible');
  await page.keyboard.press('Control+z');
  await expectTotal(app, '2');
});

test('the fleet is edited by buttons, by text and by drawing', async ({ app, page, site }) => {
  await openLab(app, site, { fleet: '1', touching: 'any', input: '...\n...' });
  await app.button('One ship “1” more').click();
  await expectTotal(app, '15');
  const fleet = page.getByLabel('The fleet as text');
  await fleet.fill('1 L4');
  await expect(app.answer).toContainText('“L4” is not a ship');
  await fleet.fill('1');

  await app.button('Draw a new ship').click();
  const cells = page.locator('.shape-grid button');
  for (const index of [0, 2, 7]) await cells.nth(index).click();
  await app.button('Add to the fleet').click();
  await expect(page.locator('dialog')).toContainText('must all be joined');
  await cells.nth(1).click();
  await app.button('Add to the fleet').click();
  await expect(fleet).toHaveValue('1 ###/.#.');
  await expectTotal(app, '4');
});

test('a drawn fleet is validated, on a board of its own size', async ({ app, page, site }) => {
  await openLab(app, site, {
    mode: 'validate',
    fleet: '2',
    touching: 'any',
    input: '[[1,1],[1,1]]',
  });
  await expect(app.badge).toHaveText('NO');
  await page.getByLabel('Any number').check();
  await expect(app.answer).toContainText('2 ships keep all the rules');

  await page.getByLabel('Game').selectOption('russian');
  await app.button(/Sizes/).click();
  await page.getByLabel('Rows').fill('7');
  await page.getByLabel('Columns').fill('7');
  await page.keyboard.press('Enter');
  await app.button('Random').click();
  await expect(app.answer).toContainText('10 ships keep all the rules');
  await app.button('Count').click();
  await expectTotal(app, '1855545978831780');
});

test('an action in one mode leaves the others’ work, and a link has one mode', async ({
  app,
  page,
  site,
  browser,
}) => {
  await openLab(app, site, { mode: 'hardest', fleet: '1', input: '2 3 1' });
  await app.button(/Sizes/).click();
  await page.getByLabel('Columns').fill('4');
  await page.keyboard.press('Enter');
  await expect(app.input).toHaveValue('2 3 1 4\n');
  await app.button('Validate').click();
  await app.input.fill('.#');
  await app.button('Count').click();
  await expect(app.button('Undo')).toBeDisabled();
  await app.input.fill('o..');
  await app.button('Deal').click();
  await expect(app.input).toHaveValue('o..');
  await app.button('Clear').click();
  await expect(app.input).toHaveValue('...\n');
  await app.button('Count').click();
  await expectTotal(app, '2');

  await app.expectInAddress('o..');
  const other = new App(await browser.newPage());
  await other.page.goto(page.url());
  await expectTotal(other, '2');
  await other.button('Validate').click();
  await expect(other.input).toHaveValue(open(10));
  await other.page.close();

  await page.reload();
  await expectTotal(app, '2');
  await app.button('Validate').click();
  await expect(app.input).toHaveValue('.#');
  await app.button('Deal').click();
  await app.button('Use the marks from Count').click();
  await expect(app.input).toHaveValue('o..');
});

test('a spreadsheet’s board is counted, with the reader’s note', async ({ app, page, site }) => {
  await openLab(app, site, { fleet: '3 2 1', input: ',,,,\n,x,,,\n,,,,\n,,,,\n,,,,\n' });
  await expectTotal(app, '558');
  await expect(page.locator('.input .note')).toContainText('Blank cells were read as open water');
  await app.click(0, 0);
  await expect(page.locator('.input .note')).toHaveCount(0);
});

test('a shot order is solved and replayed, and fleets are dealt', async ({ app, page, site }) => {
  await openLab(app, site, { mode: 'hardest', fleet: '1 1', input: '1 3 2' });
  await expect(app.badge).toHaveText('2');
  await app.drag([0, 1], [0, 0]);
  await expect(app.badge).toHaveText('3');
  await app.button('Play the battle').click();
  await expect(app.caption).toHaveText('Round 3: the last ship sinks.');

  await page.getByLabel('Game').selectOption('russian');
  await expect(app.answer).toContainText('cannot be placed');
  await app.button('Deal').click();
  await expect(app.output).toHaveText(/^(?:[^#]*#){20}[^#]*$/);
  const first = await app.output.textContent();
  await app.button('Deal again').click();
  await expect(app.output).not.toHaveText(first);
});

test('long work shows progress, stops, and gives way to an edit', async ({ app, page, site }) => {
  const expectProgress = () =>
    expect
      .poll(() => page.getByRole('progressbar').evaluate(({ value }) => value))
      .toBeGreaterThan(0);
  await stallWorkers(page);
  // A fleet that plainly does not fit is the one answer that the stalled engine gives.
  await openLab(app, site, { fleet: '21', touching: 'any', input: open(20) });
  await expect(app.badge).toHaveText('0');
  await page.getByLabel('Game').selectOption('milton-bradley');
  await expectProgress();
  await expect(page.locator('.total')).toHaveCount(0);
  await expect(app.output).toBeEmpty();
  await app.button('Stop').click();
  await app.button('Start again').click();
  await expectProgress();
  await page.evaluate(() => {
    window.stalls = false;
  });
  await page.getByLabel('The fleet as text').fill('1');
  await expectTotal(app, '400');
});

test('the lab survives a reload, a link and an embed', async ({ app, page, site, browser }) => {
  await openLab(app, site);
  await page.getByLabel('The fleet as text').fill('##/#.');
  await app.input.fill(lines('x./..'));
  await expectTotal(app, '3');
  await app.expectInAddress(lines('x./..'));
  await page.reload();
  await expectTotal(app, '3');

  const link = page.url();
  await fromTeacherPage(app, 'Embed in a site');
  await expect(page.locator('.preview .total')).toHaveText('3');
  const address = (await page.locator('.snippet').inputValue()).match(/iframe src="(.*?)"/)[1];
  const other = new App(await browser.newPage());
  for (const url of [link, address.replaceAll('&amp;', '&')]) {
    await other.page.goto(url);
    await expectTotal(other, '3');
  }
  await other.page.close();

  await openLab(app, site, { fleet: '1', input: '.......' });
  await expectTotal(app, '7');
  await app.button('Back to my draft').click();
  await expectTotal(app, '3');
});

test('an element is set to the lab, and reports its answers', async ({ app, page }) => {
  await app.open();
  const detail = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.body.insertAdjacentHTML(
          'afterbegin',
          '<sea-battle problem="lab" fleet="2" touching="any" input="..." panels="board" readonly>',
        );
        const element = document.body.firstElementChild;
        element.addEventListener('seabattle-result', (event) => resolve(event.detail));
      }),
  );
  expect(detail).toEqual({ problem: 'lab', input: '...', output: '2\n1 2 1\n' });
});

test('a lab link of version 1 opens whole', async ({ app, page }) => {
  await app.open(
    readFileSync(new URL('../formats/lab-link-v1.txt', import.meta.url), 'utf8').trim(),
  );
  await expect(app.answer).toContainText('2 ships keep all the rules');
  await expect(page.locator('.fleet-strip')).toContainText('Corners may touch');
  await app.button('Count').click();
  await expect(app.input).toHaveValue('x.\n.o');
  await app.button('Shot order').click();
  await expect(app.input).toHaveValue('1 2\n4 3');
});

test('hardest-fleet says how many placements are optimal', async ({ app, page }) => {
  await app.open('?problem=hardest-fleet');
  await page.getByLabel('Order').selectOption('rows');
  await expect(page.locator('.footnote')).toContainText(
    '1 855 545 978 831 780 placements, 438 487 728 189 216 are',
  );
});

test('a missing ship is drawn, unless its size tells it from the others', async ({ app, site }) => {
  await openLab(app, site, { mode: 'validate', fleet: '###/.#. ##/## 2', input: '...' });
  await expect(app.findings).toHaveText([/of this shape:\s*$/, /of this shape:\s*$/, /2 cells is/]);
  const pictures = app.findings.getByRole('img');
  await expect(pictures).toHaveCount(2);
  await expect(pictures.first()).toHaveAccessibleName(/row 1: 1, 2, 3\. .* row 2: 2\.$/);
  await expect(pictures.last()).toHaveAccessibleName(/row 1: 1, 2\. .* row 2: 1, 2\.$/);
  const sides = async (picture) => {
    const { width, height } = await picture.locator('path').evaluate((path) => {
      const box = path.getBBox();
      return { width: box.width, height: box.height };
    });
    return [Math.round(height), Math.round(width)];
  };
  expect(await sides(pictures.first())).toEqual([2, 3]);
  expect(await sides(pictures.last())).toEqual([2, 2]);
  expect(await violations(app.page)).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  async function expectRefusalBy(page, control, text) {
    const refusal = page.locator('.refusal:not(:empty)');
    await expect(refusal).toContainText(text);
    await expect(refusal).toBeInViewport({ ratio: 1 });
    const [above, below] = [await control.boundingBox(), await refusal.boundingBox()];
    expect(Math.abs(below.y - above.y - above.height)).toBeLessThan(70);
  }

  test('a refused Random or size is said by its button', async ({ app, page, site }) => {
    await openLab(app, site, { mode: 'validate', fleet: '11' });
    await expect(app.badge).toHaveText('NO');
    const board = await app.canvas.boundingBox();
    await app.button('Random').tap();
    await expectRefusalBy(page, app.button('Random'), 'cannot be placed');
    expect(await app.canvas.boundingBox()).toEqual(board);

    await app.button(/Sizes/).tap();
    await page.getByLabel('Rows').fill('5000');
    await app.button('Apply').tap();
    await expectRefusalBy(page, app.button('Apply'), /up to 10\s000 cells/);
    expect(await app.canvas.boundingBox()).toEqual(board);
  });

  test('a refused fleet or drawing is said by its control', async ({ app, page, site }) => {
    await openLab(app, site, { mode: 'deal', fleet: '1', input: '..' });
    const more = app.button('One ship “1” more');
    await more.evaluate((button) => button.scrollIntoView({ block: 'center' }));
    await more.tap();
    await expectRefusalBy(page, more, 'cannot be placed');
    await page.getByLabel('Touching', { exact: true }).selectOption('corners');
    await expectRefusalBy(page, page.getByLabel('Touching', { exact: true }), 'cannot be placed');
    await page.getByLabel('Touching', { exact: true }).selectOption('any');
    await expect(page.locator('.refusal:not(:empty)')).toHaveCount(0);

    await app.button('Draw a new ship').tap();
    for (const index of [0, 2]) await page.locator('.shape-grid button').nth(index).tap();
    await app.button('Add to the fleet').tap();
    await expectRefusalBy(page, app.button('Add to the fleet'), 'more than one ship');
  });

  test('no mode says to point at a cell', async ({ app, site }) => {
    for (const mode of ['count', 'validate', 'hardest', 'deal']) {
      await openLab(app, site, { mode });
      await expect(app.caption).toContainText('Hold');
      await expect(app.caption).not.toContainText(/point/i);
    }
  });
});

for (const [name, options, lang] of [
  ['a light desktop', {}, 'kk'],
  ['a dark phone', { ...PHONE, colorScheme: 'dark' }, 'ru'],
]) {
  test.describe(name, () => {
    test.use(options);
    test('every mode passes axe and fits the width', async ({ app, page, site }) => {
      for (const mode of ['count', 'validate', 'hardest', 'deal']) {
        await openLab(app, site, { mode, lang });
        await expect(app.output).not.toBeEmpty();
        expect(await violations(page)).toEqual([]);
        expect(await overflow(page)).toBe(0);
        expect(await page.locator('.controls > *').count()).toBeLessThanOrEqual(5);
      }
    });
  });
}
