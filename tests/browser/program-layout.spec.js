// What is in view on the "My program" tab, and where a verdict or a refusal appears.
import { mistakesOf, modelOf } from '../problem-programs.js';
import { expect, LAPTOP, PHONE, RUN_TIMEOUT } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { attributes, test } from './support/host.js';

test.describe.configure({ timeout: 2 * RUN_TIMEOUT });

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const WHOLE = { ratio: 0.99 };
/** In pixels, between a button and its reply. */
const NEAR = 60;
const CORNERS = mistakesOf('last-boat').find(({ mistake }) => mistake.includes('corners')).source;

/** From the top of the document, so that scrolling does not count. */
const topOf = (locator) =>
  locator.evaluate((element) => Math.round(element.getBoundingClientRect().top + scrollY));

async function expectBeside(reply, button) {
  await expect(reply).toBeInViewport(WHOLE);
  await expect(button).toBeInViewport(WHOLE);
  // Both at once, as the page may still be scrolling.
  const [a, b] = await reply.evaluate(
    (...elements) => elements.map((element) => element.getBoundingClientRect().toJSON()),
    await button.elementHandle(),
  );
  const gap = (start, size) =>
    Math.max(a[start] - b[start] - b[size], b[start] - a[start] - a[size]);
  expect(Math.max(gap('x', 'width'), gap('y', 'height'))).toBeLessThan(NEAR);
}

/** Each opens the tab with the given options. */
const PLACES = {
  async 'the full page'({ app }, options) {
    await app.open(`?${new URLSearchParams(options)}`);
    return app;
  },
  async 'an element'({ host }, options) {
    await host.show(`<meta name="viewport" content="width=device-width">${host.script}
      <p style="height: 300px">A lesson</p><sea-battle ${attributes(options)}></sea-battle>`);
    await expect(host.element().badge).toBeVisible();
    return host.element();
  },
  async 'an iframe'({ host }, options) {
    const frame = host.iframe(
      `?${new URLSearchParams(options)}`,
      'style="width: 100%; height: 96vh"',
    );
    await host.show(`<meta name="viewport" content="width=device-width">${frame}`);
    await expect(host.framed().badge).toBeVisible();
    return host.framed();
  },
};

for (const [screen, use] of Object.entries({ laptop: LAPTOP, phone: SMALL_PHONE })) {
  for (const [place, open] of Object.entries(PLACES)) {
    test.describe(`${place} on a ${screen}`, () => {
      test.use(use);

      test('Run and Submit answer beside themselves, and the board stays', async ({
        app: own,
        host,
      }) => {
        const app = await open({ app: own, host }, { tab: 'program', input: '2 2 *. ..' });
        for (const [code, button, verdict] of [
          ['if', 'Run', 'CE'],
          ['1 // 0', 'Run', 'RE'],
          [CORNERS, 'Submit', 'WA'],
          [modelOf('last-boat', 'python'), 'Submit', 'OK'],
        ]) {
          await app.write(code);
          await expect(app.editor).toContainText(code.trim().split('\n').at(-1));
          const top = await topOf(app.canvas);
          await app.press(button, verdict);
          await expectBeside(app.answer, app.button(button));
          if (verdict === 'WA') {
            await expect(app.board).toHaveJSProperty('drawing.marks.0.kind', 'fault');
            await expect(app.canvas).toBeInViewport(WHOLE);
            await expect(app.scope.locator('.group-scores')).toBeInViewport(WHOLE);
          }
          expect(await topOf(app.canvas)).toBe(top);
        }
        await expect(app.button('Next problem')).toBeInViewport(WHOLE);
      });

      test('a refused file and a pasted output do too', async ({ app: own, host }) => {
        const app = await open({ app: own, host }, { tab: 'program' });
        await app.editor.waitFor();
        const top = await topOf(app.canvas);
        await app.give('Open a program’s file', { 'a.pas': 'begin end.' });
        await expectBeside(app.refusal, app.button('Open a program’s file'));
        expect(await topOf(app.canvas)).toBe(top);
        await app.button('Close').click();
        await expect(app.refusal).toHaveCount(0);

        await app.button('Other').click();
        await app.choosePasting();
        await expect(app.board).toHaveJSProperty('view.rows', 1);
        await app.outcome.scrollIntoViewIfNeeded();
        const pastingTop = await topOf(app.canvas);
        for (const [output, verdict] of [
          ['many', 'PE'],
          ['777', 'WA'],
          ['2', 'OK'],
        ]) {
          await app.attempt.fill(output);
          await expect(app.badge).toHaveText(verdict);
          await expectBeside(app.answer, app.attempt);
          expect(await topOf(app.canvas)).toBe(pastingTop);
        }
      });

      test('an exercise’s verdict is beside Check', async ({ app: own, host }) => {
        const options = { exercise: 'answer', problem: 'l-ships', input: '1 2 2 .* *.' };
        const app = await open({ app: own, host }, options);
        const top = await topOf(app.canvas);
        for (const [answer, verdict] of [
          ['maybe', 'PE'],
          ['YES 1 1', 'WA'],
          ['NO', 'OK'],
        ]) {
          await app.submit(answer, verdict);
          await expectBeside(app.answer, app.button('Check'));
          await expect(app.scope.getByText('See line 1, column 1')).toHaveCount(
            Number(verdict === 'PE'),
          );
          expect(await topOf(app.canvas)).toBe(top);
        }
      });
    });
  }
}

test.describe('on a laptop', () => {
  test.use(LAPTOP);

  test('the statement, a long program, its buttons and the board share one screen', async ({
    app,
    page,
  }) => {
    await app.open('?tab=program&lang=ru');
    await app.write('print(1)\n'.repeat(100));
    const statement = page.locator('.statement > p').nth(1);
    for (const part of [statement, app.button('Отправить'), app.outcome, app.canvas]) {
      await expect(part).toBeInViewport(WHOLE);
    }
    expect(await page.evaluate(() => scrollY)).toBe(0);
    const [left, editor] = [await statement.boundingBox(), await app.editor.boundingBox()];
    expect(left.x + left.width).toBeLessThan(editor.x);
    expect(await violations(page)).toEqual([]);
  });
});

test.describe('on a phone', () => {
  test.use(SMALL_PHONE);

  test('the question is above the editor, and the statement is one tap away', async ({
    app,
    page,
  }) => {
    await app.open('?tab=program');
    const question = page.locator('.problem-question');
    await expect(question).toHaveText(/\?$/);
    await expect(question).toBeInViewport(WHOLE);
    await expect(app.editor).toBeInViewport();
    await expect(page.locator('.statement')).toBeHidden();
    await app.button('Full statement').tap();
    await expect(page.locator('.statement')).toBeInViewport();
    expect(await overflow(page)).toBe(0);
    expect(await violations(page)).toEqual([]);
  });
});

for (const [screen, use] of Object.entries({ laptop: LAPTOP, phone: SMALL_PHONE })) {
  test.describe(`a step-through on a ${screen}`, () => {
    test.use(use);

    test('has the board and the model on one screen, and gives the editor back', async ({
      app,
      page,
    }) => {
      await app.open('?tab=program');
      await app.write('mine');
      await app.button('Show the editorial').click();
      await app.button('Step through it on this input').click();
      const model = page.locator('.model');
      for (const part of [app.answer, app.canvas, app.button('Next step'), model]) {
        await expect(part).toBeInViewport(WHOLE);
      }
      await expect(app.button('Close')).toBeInViewport(WHOLE);
      await app.button('Close').click();
      await expect(app.editor).toHaveText('mine');
      await expect(app.editor).toBeInViewport();
    });
  });
}
