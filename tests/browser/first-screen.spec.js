// What a newcomer sees of a problem with no scrolling, and where it leads.
import { problemFolder, solvableIds, textsIn } from '../../scripts/lib/texts.js';
import { modelOf } from '../problem-programs.js';
import { expect, LAPTOP, lines, PHONE, RUN_TIMEOUT, test } from './support/app.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const WRITE = 'Write a program, and see the smallest field that breaks it';

/** Runs in the page: whether all of an element is on the screen, with nothing over it or cut off. */
function isWhollySeen(element) {
  const { left, right, top, bottom, height } = element.getBoundingClientRect();
  const isOnTop = (y) =>
    element.contains(element.getRootNode().elementFromPoint((left + right) / 2, y));
  const isCut = element.scrollHeight > element.clientHeight + 2;
  const isInside = left >= 0 && right <= innerWidth && top >= 0 && bottom <= innerHeight;
  return height > 0 && isInside && !isCut && isOnTop(top + 1) && isOnTop(bottom - 1);
}

for (const [device, options] of Object.entries({ phone: SMALL_PHONE, laptop: LAPTOP })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    for (const lang of ['ru', 'kk', 'en']) {
      test(`every problem’s first screen has all that a newcomer needs, in ${lang}`, async ({
        app,
        page,
      }) => {
        const unseen = [];
        for (const id of solvableIds()) {
          const texts = textsIn([problemFolder(id)], lang);
          await page.goto('about:blank');
          await app.open(`?problem=${id}&lang=${lang}`);
          await expect(page.locator('.problem-question')).toHaveText(texts[`${id}.question`]);
          await expect(page.locator('.invitation')).toHaveText(texts[`${id}.invitation`]);
          await expect(page.locator('.button.primary')).toHaveCount(1);
          const isTyped = (await app.canvas.count()) === 0;
          const parts = [
            '.problem-question',
            '.answer p',
            '.badge',
            '.invitation',
            '.button.primary',
            device === 'phone' ? '.unfold-statement' : '.statement h2',
            ...(isTyped ? ['.figure', '.input textarea'] : ['canvas']),
          ];
          for (const part of parts) {
            if (!(await page.locator(part).evaluate(isWhollySeen))) unseen.push(`${id}: ${part}`);
          }
        }
        expect(unseen).toEqual([]);
      });
    }

    test('the board stays where it is when the answer grows', async ({ app }) => {
      await app.open('?problem=count-fleets&lang=ru');
      const { y } = await app.canvas.boundingBox();
      for (const [fleet, answer] of [
        ['0 0 0 0', /\b1\b/],
        ['4 3 2 1', /406\s?664/],
        ['4 3 0 0', /\d{2}\s\d{3}\s\d{3}/],
      ]) {
        const input = lines(`7 7${'/.......'.repeat(7)}/${fleet}`);
        await app.scope.locator('sea-battle').evaluate((element, text) => {
          element.input = text;
        }, input);
        await expect(app.answer).toContainText(answer);
        expect((await app.canvas.boundingBox()).y).toBe(y);
      }
    });
  });
}

test.describe('the folds of a phone', () => {
  test.use(SMALL_PHONE);

  test('the statement is one tap away, and is folded again for the next problem', async ({
    app,
    page,
  }) => {
    await app.open('?problem=last-boat');
    const statement = page.locator('.statement');
    await expect(statement).toBeHidden();
    await app.button('Full statement').tap();
    await expect(statement.locator('h2')).toBeInViewport();
    await expect(app.button('Full statement')).toHaveAttribute('aria-expanded', 'true');
    await page.locator('sea-battle').evaluate((element) => {
      element.problem = 'l-ships';
    });
    await expect(statement).toBeHidden();
  });

  test('the input and output are folded', async ({ app }) => {
    await app.open();
    await expect(app.input).toBeHidden();
    await expect(app.output).toBeHidden();
    await app.button('Input and output').tap();
    await expect(app.input).toBeVisible();
    await expect(app.output).toBeVisible();
  });

  test('a broken input is open, and stays open once it is corrected', async ({
    app,
    page,
    site,
  }) => {
    await page.goto(
      `${site.url}?${new URLSearchParams({ problem: 'last-boat', input: '1 2\n.?' })}`,
    );
    await app.input.fill('1 2\n..');
    await expect(app.badge).toHaveText('2');
    await expect(app.input).toBeFocused();
  });
});

test('the way on leads to the program, and after OK to the next problem', async ({ app, page }) => {
  test.setTimeout(RUN_TIMEOUT);
  await app.open('?problem=last-boat');
  await app.button(WRITE).click();
  await app.write(modelOf('last-boat', 'python'));
  await app.press('Submit', 'OK');
  await app.openTab(/^Problem/);
  await expect(app.button(WRITE)).toHaveCount(0);
  await app.button('Next problem').click();
  await expect(page).toHaveURL(/problem=(?!last-boat)/);
});

test('“By hand” opens the small boards, and a problem with no field has none', async ({
  app,
  page,
}) => {
  await app.open('?problem=last-boat');
  await app.button('By hand: 0 of 3').click();
  await expect(page.locator('.tab-by-hand')).toBeVisible();
  await app.open('?problem=equation&tab=problem');
  await expect(app.button(WRITE.replace('field', 'input'))).toBeVisible();
  await expect(app.button(/By hand/)).toHaveCount(0);
});

test('on a tablet the opened statement has a row of its own', async ({ app, page }) => {
  await page.setViewportSize({ width: 1000, height: 800 });
  await app.open();
  await app.button('Full statement').click();
  const statement = await page.locator('.statement').boundingBox();
  const stage = await page.locator('.stage').boundingBox();
  expect(stage.y).toBeGreaterThanOrEqual(statement.y + statement.height);
});

test('a one-row problem takes the whole width', async ({ app, page }) => {
  await app.open('?problem=sure-hit');
  expect((await app.canvas.boundingBox()).width).toBeGreaterThan(page.viewportSize().width * 0.85);
});

test('an embed shows what it named, and no link to what it left out', async ({
  app,
  page,
  site,
}) => {
  await page.setViewportSize(SMALL_PHONE.viewport);
  const parts = [
    '.problem-question',
    '.next-step',
    '.by-hand-link',
    '.unfold',
    '.statement',
    '.texts',
  ];
  for (const [options, expected] of [
    ['', ['.problem-question', '.next-step', '.unfold']],
    ['panels=answer,board', []],
    ['panels=header,answer,board,statement', ['.problem-question', '.unfold']],
    ['panels=header,answer,text', ['.texts']],
    ['readonly', ['.statement', '.texts']],
    ['exercise&tab=problem', ['.statement', '.texts']],
  ]) {
    await app.open(`embed.html?problem=last-boat&${options}`, site.url);
    const shown = [];
    for (const part of parts) if (await page.locator(part).first().isVisible()) shown.push(part);
    expect(shown, options).toEqual(expected);
  }
});
