// A puzzle's grid under a finger, a mouse and the keys.
import { expect, fragmentOf, PHONE, test } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { prepareSwipes, swipe } from './support/fingers.js';

/** How long a finger rests before it may drag any way. */
const HOLD_MS = 250;

/** Its ships are A1–C1, F1–F2, D4–E4, B3, A5 and C6. */
const SMALL = {
  rowSums: [4, 1, 1, 2, 1, 1],
  columnSums: [2, 2, 2, 1, 1, 2],
  fleet: '3 2 2 1 1 1',
  board: ['<.....', '......', '......', '.o....', '......', '......'],
};

/** One ship, in the top right corner. */
const cornerPuzzle = (side) => ({
  rowSums: Array.from({ length: side }, (_, i) => Number(i === 0)),
  columnSums: Array.from({ length: side }, (_, i) => Number(i === side - 1)),
  fleet: '1',
  board: Array(side).fill('.'.repeat(side)),
});

async function open(page, site, puzzle) {
  await page.goto(`${site.url}?puzzle=${fragmentOf({ puzzle }).slice(1)}`);
  await expect(page.locator('[data-cell]')).toHaveCount(puzzle.board.join('').length);
}

const named = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}[,:]`) });

async function centre(page, name) {
  const { x, y, width, height } = await named(page, name).boundingBox();
  return [x + width / 2, y + height / 2];
}

const drag = async (page, from, to, restMs) =>
  swipe(page, [[await centre(page, from), await centre(page, to)]], restMs);

const DRAWN = {
  water: 'o',
  ship: '#',
  single: '@',
  left: '<',
  right: '>',
  top: '^',
  bottom: 'v',
  middle: '+',
};

/** Compares the pieces drawn in the first rows of the small puzzle. */
async function expectRows(page, rows) {
  const drawn = async () => {
    const pieces = await page
      .locator('[data-cell]')
      .evaluateAll((cells) => cells.map((cell) => cell.querySelector('svg')?.dataset.piece));
    const text = pieces.map((piece) => DRAWN[piece] ?? '.').join('');
    return text.match(/.{6}/g).join('/').slice(0, rows.length);
  };
  await expect.poll(drawn).toBe(rows);
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 } });
  test.beforeEach(({ page }) => prepareSwipes(page));

  test('taps, drags and sums mark the grid, and a plain swipe scrolls', async ({ page, site }) => {
    await open(page, site, SMALL);
    await drag(page, 'A1', 'C1');
    await expectRows(page, '<+>...');

    const [water, ship] = [await centre(page, 'D1'), await centre(page, 'F1')];
    for (const place of [water, ship, ship]) await page.touchscreen.tap(...place);
    await expectRows(page, '<+>o.#');
    await drag(page, 'F1', 'F2');
    await expectRows(page, '<+>o.^/.....v');
    await named(page, 'Row 2').tap();
    await expectRows(page, '<+>o.^/ooooov');

    // Two fingers at once, and a slow tap, give no click.
    const places = [await centre(page, 'A3'), await centre(page, 'C3')];
    await swipe(
      page,
      places.map((place) => [place, place]),
    );
    await drag(page, 'E1', 'E1', 1000);
    await drag(page, 'D5', 'D3', HOLD_MS);
    await drag(page, 'F5', 'B5');
    const marked = '<+>oo^/ooooov/o.oo../.o.o../.ooooo/......';
    await expectRows(page, marked);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await drag(page, 'E6', 'E2', HOLD_MS - 1);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
    await expectRows(page, marked);
  });

  test('12 columns fit, and 20 scroll under their sums', async ({ page, site }) => {
    await open(page, site, cornerPuzzle(12));
    for (const name of ['A1', 'L1', 'Row 1'])
      await expect(named(page, name)).toBeInViewport({ ratio: 1 });

    await open(page, site, cornerPuzzle(20));
    await expect(named(page, 'T1')).not.toBeInViewport();
    await expect(named(page, 'Row 1')).toBeInViewport({ ratio: 0.9 });
    await drag(page, 'B2', 'D2', HOLD_MS);
    await expect(named(page, 'D2')).toHaveAccessibleName('D2, water');
    await drag(page, 'M3', 'A3');
    await expect(named(page, 'T1')).toBeInViewport();
    await expect(named(page, 'M3')).toHaveAccessibleName('M3, unknown');
    expect(await overflow(page)).toBe(0);
  });
});

test('a mouse drags along a line, and broken rules are named', async ({ page, site }) => {
  await open(page, site, SMALL);
  await named(page, 'B2').click({ button: 'right' });
  await expect(named(page, 'A1')).toHaveAccessibleName(
    'A1, left end of a ship, clue, ships touch at a corner',
  );

  await page.mouse.move(...(await centre(page, 'A6')));
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(...(await centre(page, 'F5')));
  await expectRows(page, '<...../.@..../....../.o..../....../<++++>');
  await page.mouse.move(...(await centre(page, 'D6')));
  await page.mouse.up({ button: 'right' });
  await expectRows(page, '<...../.@..../....../.o..../....../<++>..');
  await expect(named(page, 'Row 6')).toHaveAccessibleName('Row 6: sum 1, passed: 4 marked');
  await expect(page.getByRole('listitem', { name: '4-cell ship, one too many' })).toBeVisible();
  await named(page, 'Row 3').click();
  await expect(named(page, 'Row 3')).toHaveAccessibleName(/too few cells/);
  expect(await violations(page)).toEqual([]);

  for (const _ of ['the fill', 'the whole drag']) await page.keyboard.press('Control+z');
  await expectRows(page, '<...../.#..../....../.o..../....../......');
});

test('the keys alone solve a puzzle', async ({ page, site }) => {
  await open(page, site, SMALL);
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await named(page, 'A1').focus();
  await press('Delete Shift+ArrowRight Shift+ArrowRight End ArrowLeft Space Enter ArrowDown 2 r');
  await expectRows(page, '<+>..^/ooooov');
  await expect(page.getByRole('listitem', { name: /placed/ })).toHaveCount(2);

  await press('Home ArrowDown s Delete w ArrowRight');
  // The key S on a Russian layout.
  await named(page, 'B3').dispatchEvent('keydown', { key: 'ы', code: 'KeyS' });
  await press('c End Enter Tab Shift+Tab');
  await expect(named(page, 'Row 3')).toBeFocused();
  await expectRows(page, '<+>..^/ooooov/o@oooo/.o..../.o..../.o....');

  await press('ArrowDown ArrowLeft ArrowLeft s ArrowLeft s Home ArrowDown s PageDown');
  await expect(named(page, 'Column A')).toBeFocused();
  await expect(named(page, 'Column A')).toHaveAccessibleName('Column A: sum 2, met');
  await press('ArrowUp ArrowRight ArrowRight s');
  await expectRows(page, '<+>oo^/ooooov/o@oooo/ooo<>o/@ooooo/oo@ooo');
  await expect(page.getByText('Ships placed: 6 of 6')).toBeAttached();
});
