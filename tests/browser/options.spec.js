// One set of options, by each of the three routes.
import { expect, fragmentOf } from './support/app.js';
import { attributes, test as base } from './support/host.js';

const stateOf = (snapshot) => fragmentOf({ problem: 'last-boat', ...snapshot }).slice(1);

const ROUTES = {
  link: async ({ app, site }, options) => {
    await app.page.goto(`${site.url}?${new URLSearchParams(options)}`);
    return app;
  },
  iframe: async ({ host }, options) => {
    await host.show(host.iframe(`?${new URLSearchParams(options)}`));
    return host.framed();
  },
  element: async ({ host }, options) => {
    await host.show(`${host.script}<sea-battle ${attributes(options)}></sea-battle>`);
    return host.element();
  },
};

for (const [route, show] of Object.entries(ROUTES)) {
  const test = base.extend({
    open: ({ app, site, host }, use) => use((options) => show({ app, site, host }, options)),
  });

  test(`${route}: problem, input, lang, theme and tab`, async ({ open }) => {
    const app = await open({
      problem: 'equation',
      input: 'x+1=9',
      lang: 'kk',
      theme: 'dark',
      tab: 'program',
    });
    await expect(app.badge).toHaveText('8');
    await expect(app.editor).toContainText(/#.*[әғқңөұүі]/);
    await expect(app.scope.locator('.app.dark')).toHaveAttribute('lang', 'kk');
  });

  test(`${route}: a list of problems`, async ({ open }) => {
    for (const name of ['problem', 'problems']) {
      const { scope } = await open({ [name]: 'equation,l-ships' });
      await expect(scope.locator('.working').first()).toBeVisible();
      await scope.locator('.problem-name').click();
      await expect(scope.locator('.problems b')).toHaveText([/L-shaped/, /equation/i]);
    }
  });

  test(`${route}: state, whose tab gives way to the other options`, async ({ open }) => {
    const state = stateOf({ input: '1 2 ..', attempt: '1', tab: 'program' });
    await expect((await open({ state })).badge).toHaveText('WA');
    await expect((await open({ state, tab: 'problem' })).badge).toHaveText('2');
    await expect((await open({ state, panels: 'answer,board' })).badge).toHaveText('2');
    const bare = stateOf({ input: '1 2 ..' });
    await (await open({ state: bare, panels: 'answer,program', exercise: '' })).submit('2', 'OK');
  });

  test(`${route}: each panel alone`, async ({ open }) => {
    const parts = {
      header: '.header',
      statement: '.statement',
      answer: '.answer',
      board: 'canvas',
      controls: '.controls',
      text: '.output',
      program: '.code',
    };
    for (const [panels, part] of Object.entries(parts)) {
      const { scope } = await open({ panels });
      await expect(scope.locator(part)).toBeVisible();
      await expect(scope.locator(Object.values(parts).join())).toHaveCount(1);
    }
  });

  test(`${route}: readonly explains, and does not edit`, async ({ open }) => {
    const app = await open({ input: '1 3 *..', readonly: '' });
    await app.click(0, 2);
    await expect(app.caption).toContainText('The boat fits here');
    await expect(app.input).toHaveValue('1 3 *..');
    await expect(app.input).not.toBeEditable();
    await expect(app.scope.locator('.controls, .sample button')).toHaveCount(0);
  });

  test(`${route}: an option that means nothing is named`, async ({ open }) => {
    await expect((await open({ panels: 'board,bord' })).notices).toContainText('“panels=bord”');
    await expect((await open({ problem: 'nope' })).notices).toContainText('called “nope”');
    await expect((await open({ state: 'v1.cut' })).notices).toContainText('link is broken');
  });
}
