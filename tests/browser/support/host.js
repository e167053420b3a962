import { App, test as base } from './app.js';
import { serve } from './server.js';

/** Attributes as HTML. A value must hold no double quote. */
export const attributes = (options) =>
  Object.entries(options)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');

/** Runs in the host page before its own scripts. */
function record() {
  const heard = { messages: [], events: [], violations: [] };
  Object.defineProperty(window, 'heard', { value: heard });
  addEventListener('message', ({ data }) => heard.messages.push(data));
  for (const type of ['seabattle-result', 'seabattle-verdict']) {
    addEventListener(type, ({ detail }) => heard.events.push({ type, ...detail }));
  }
  addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
    heard.violations.push(violatedDirective),
  );
}

/** Adds `host`: a coach's site, on another origin and another site than ours. */
export const test = base.extend({
  host: async ({ page, site }, use) => {
    const server = await serve();
    await page.addInitScript(record);
    await use({
      server,
      script: `<script src="${site.url}seabattle.js"></script>`,
      iframe: (query, more = '') =>
        `<iframe src="${site.url}embed.html${query}" width="1000" height="800" ${more}></iframe>`,
      async show(html, policy) {
        server.pages['/'] = {
          body: `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,"><body>${html}`,
          headers: policy && { 'content-security-policy': policy },
        };
        await page.goto(server.url.replace('127.0.0.1', 'localhost'));
      },
      framed: (index = 0) => new App(page, page.locator('iframe').nth(index).contentFrame()),
      element: (index = 0) => new App(page, page.locator('sea-battle').nth(index)),
      /** The page's `messages`, `events` or policy `violations` so far. */
      heard: (kind) => page.evaluate((name) => window.heard[name], kind),
    });
    await server.close();
  },
});
