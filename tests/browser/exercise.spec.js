import { expect, SOLVED } from './support/app.js';
import { attributes, test } from './support/host.js';

async function exercise(host, options) {
  await host.show(
    `${host.script}<sea-battle ${attributes({ exercise: '', ...options })}></sea-battle>`,
  );
  await expect(host.element().badge).toHaveText('?');
  return host.element();
}

const markupOf = ({ scope }) =>
  scope.evaluate(({ shadowRoot }) => shadowRoot.innerHTML.replace(/<!--.*?-->|<svg.*?>/gs, ''));

test('the answer is in no markup, event or property until it is found', async ({ host }) => {
  const app = await exercise(host, { input: `21 37${` ${'.'.repeat(37)}`.repeat(21)}` });
  const everything = async () =>
    JSON.stringify([
      await markupOf(app),
      await host.heard('events'),
      await app.scope.evaluate(({ output }) => output),
    ]);
  for (const [attempt, verdict] of [
    ['5', 'WA'],
    ['five', 'PE'],
  ]) {
    await app.submit(attempt, verdict);
    expect(await everything()).not.toContain('777');
  }
  await app.openTab('Problem');
  await expect(app.badge).toHaveText('?');
  expect(await everything()).not.toContain('777');

  await app.openTab('My program');
  await app.submit('777', 'OK');
  await app.openTab('Problem');
  await expect(app.output).toHaveText('777');
  const verdicts = (await host.heard('events')).flatMap(({ verdict }) => verdict ?? []);
  expect(verdicts.filter((verdict) => verdict !== 'PE')).toEqual(['WA', 'OK']);
});

test('no problem draws or says its explanation', async ({ host }) => {
  const telling = '.findings, .working, .replay, .output, .chip.yes, .chip.no, .controls';
  for (const [problem] of SOLVED) {
    const app = await exercise(host, { problem, tab: 'problem', exercise: 'answer' });
    await expect(app.scope.locator(telling)).toHaveCount(0);
    await expect(app.input).not.toBeEditable();
  }
});

test('the board and its caption show the input alone', async ({ host }) => {
  for (const [problem, input, looks, caption] of [
    ['last-boat', '1 3 *..', [0, 2], /3\. Water\.$/],
    ['l-ships', '1 1 3 .**', [0, 2], /3\. A ship\.$/],
    [...SOLVED[2].slice(0, 2), [0], /3\. Water\. It is shot in round 3\.$/],
  ]) {
    const app = await exercise(host, { problem, input });
    await app.click(0, 2);
    await expect(app.caption).toHaveText(caption);
    const drawn = await app.board.evaluate(({ drawing: { board, marks } }) => ({
      looks: [...new Set(board.looks)].sort(),
      sizes: [...board.sizes],
      marks,
      hasStrayLinks: board.links.some((links, i) => links && !board.looks[i]),
    }));
    expect(drawn).toEqual({ looks, sizes: [], marks: [], hasStrayLinks: false });
  }
});

test('a sample that is the exercise keeps its output back', async ({ host }) => {
  const { scope } = await exercise(host, { input: '4 4 **** **.. *... *...' });
  await expect(scope.getByRole('group', { name: /Sample \d: Output/ })).toHaveText(['0']);
});

test('typing is not judged, and a new input is a new exercise', async ({ host }) => {
  const app = await exercise(host, { problem: 'equation', input: 'x+1=9' });
  await app.attempt.fill('8');
  await app.openTab('Problem');
  await expect(app.badge).toHaveText('?');
  await app.openTab('My program');
  await app.submit('8', 'OK');

  await app.scope.evaluate((element) => Object.assign(element, { input: 'x-1=7' }));
  await expect(app.input).toHaveValue('x-1=7');
  await expect(app.attempt).toHaveValue('');
  await app.submit('7', 'WA');
  await expect(app.answer).toContainText('have another try');
});

test('an exercise’s link stays one when shared, and spares the draft', async ({ app, page }) => {
  await app.open();
  await app.enter('1 3\n...', '3');
  await app.open('?exercise&input=1+5+.....');
  await app.submit('4', 'WA');
  await app.fromMenu('Share a link');
  await app.open('', await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(app.answer).toContainText('have another try');
  await app.open();
  await expect(app.input).toHaveValue('1 3\n...');
});

test('a solved exercise’s input stays locked', async ({ host }) => {
  const app = await exercise(host, { input: '1 3 ...' });
  await app.submit('3', 'OK');
  for (const tab of ['My program', 'Problem']) {
    await app.openTab(tab);
    await app.click(0, 0);
    await expect(app.caption).toContainText('Row 1, column 1');
    await expect(app.input).not.toBeEditable();
  }
  await expect(app.input).toHaveValue('1 3 ...');
  const verdicts = (await host.heard('events')).flatMap(({ verdict }) => verdict ?? []);
  expect(verdicts).toEqual(['OK']);
});
