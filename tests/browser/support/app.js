import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { test as base, expect } from '@playwright/test';
import { isServed, SITE, serve } from './server.js';

/** Enough to fetch and start a compiler on a slow machine. */
export const RUN_TIMEOUT = 240_000;

/** One `<sea-battle>`, as a user meets it. `scope` is a page, a frame or the element's locator. */
export class App {
  constructor(page, scope = page) {
    this.page = page;
    this.scope = scope;
    this.badge = scope.locator('.badge').last();
    this.answer = scope.locator('.answer').last();
    this.caption = scope.locator('.caption');
    this.findings = scope.locator('.findings li');
    this.notices = scope.locator('.notices');
    this.refusal = scope.locator('.refusal:not(:empty)');
    this.canvas = scope.locator('sea-battle-board canvas');
    this.board = scope.locator('sea-battle-board');
    this.input = scope.locator('.input textarea');
    this.editor = scope.locator('.code .cm-content');
    this.results = scope.locator('.results');
    this.outcome = scope.locator('.outcome');
    this.attempt = scope.locator('.attempt textarea');
    this.output = scope.locator('.output');
  }

  button(name) {
    return this.scope.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async openTab(name) {
    await this.scope.getByRole('tab', { name }).click();
  }

  /** Under Other, turns from the steps to a results file to pasted outputs, unless they are shown. */
  async choosePasting() {
    const link = this.scope.locator('.local-run > .link');
    await link.or(this.attempt).waitFor();
    if (await link.isVisible()) await link.click();
  }

  /** Turns to the box for an output to the student's own input. */
  async openAttempt() {
    await this.scope.getByRole('tab').nth(1).click();
    await this.scope.locator('.choices').first().locator('button').last().click();
    await this.choosePasting();
    await this.scope.locator('.attempt .chip[aria-pressed=true]').first().waitFor();
    await this.scope.locator('.attempt .chip').nth(1).waitFor();
    await this.scope.locator('.attempt .chip').last().click();
  }

  /** Replaces the editor's text, as a paste does. */
  async write(code) {
    await this.editor.press('ControlOrMeta+A');
    await this.editor.evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, code);
  }

  /** Presses Run or Submit, and waits until the work is over. */
  async press(name, verdict) {
    await this.button(name).click();
    await expect(this.button('Submit')).toBeVisible({ timeout: RUN_TIMEOUT });
    await expect(this.badge).toHaveText(verdict);
  }

  /** Presses what opens a file chooser, and gives it files by their names. */
  async give(opener, files) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.button(opener).click(),
    ]);
    await chooser.setFiles(
      Object.entries(files).map(([name, content]) => ({
        name,
        mimeType: 'text/plain',
        buffer: Buffer.from(content),
      })),
    );
  }

  /** Presses what saves a file, and gives its name and bytes. */
  async take(opener) {
    const [file] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button(opener).click(),
    ]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  async fromMenu(name) {
    await this.scope.locator('.header-end .button').click();
    await this.scope.locator('dialog').getByText(name).click();
  }

  /** Presses Escape, and waits: a dialog's content stays in the tree until its `close` event. */
  async closeDialog() {
    await this.page.keyboard.press('Escape');
    await expect(this.scope.locator('dialog')).toHaveCount(0);
  }

  /** Waits until the address bar, which follows the work after a pause, holds this input. */
  async expectInAddress(input) {
    const held = () => {
      const [, packed] = this.page.url().split('#v1.');
      return packed ? inflateSync(Buffer.from(packed, 'base64url')).toString() : '';
    };
    await expect.poll(held).toContain(JSON.stringify(input));
  }

  /** Unfolds the raw input, which a phone folds. */
  async showInput() {
    const fold = this.scope.locator('.unfold-texts[aria-expanded=false]');
    if (await fold.isVisible()) await fold.click();
  }

  /** Types an input, and waits for its answer. */
  async enter(text, answer) {
    await this.showInput();
    await this.input.fill(text);
    await expect(this.badge).toHaveText(answer);
  }

  /** Hands in an exercise's answer, and waits for its verdict. */
  async submit(text, verdict) {
    await this.attempt.fill(text);
    await this.button('Check').click();
    await expect(this.badge).toHaveText(verdict);
  }

  /** Presses a copy button, and reads the clipboard by pasting, which needs no permission. */
  async copied(name) {
    await this.button(name).click();
    await expect(this.scope.getByText('Copied', { exact: true })).toBeVisible();
    const pad = await this.page.context().newPage();
    await pad.setContent('<textarea></textarea>');
    await pad.locator('textarea').press('ControlOrMeta+V');
    const text = await pad.locator('textarea').inputValue();
    await pad.close();
    return text;
  }

  /** Where a cell's centre is on the screen. */
  async at(row, column) {
    await this.canvas.scrollIntoViewIfNeeded();
    const box = await this.canvas.boundingBox();
    const { x, y } = await this.board.evaluate(
      (board, cell) => board.view.centreOf(cell),
      [row, column],
    );
    return [box.x + x, box.y + y];
  }

  async click(row, column) {
    await this.page.mouse.click(...(await this.at(row, column)));
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.at(...from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.at(...to)), { steps: 2 });
    await this.page.mouse.up();
  }

  /** The colour drawn near a cell's top left corner, where no ship or mark reaches. */
  groundOf(row, column) {
    return this.board.evaluate(
      (board, cell) => {
        const { x, y } = board.view.centreOf([cell[0] - 0.33, cell[1] - 0.33]);
        const context = board.shadowRoot.querySelector('canvas').getContext('2d');
        const [red, green, blue] = context.getImageData(
          x * devicePixelRatio,
          y * devicePixelRatio,
          1,
          1,
        ).data;
        return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`;
      },
      [row, column],
    );
  }
}

/** Every test fails on an uncaught error in its page, and on a request to a server not its own. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const site = await serve({ folder: SITE, base: '/some/path/' });
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on('request', (request) => {
        const url = request.url();
        if (url.startsWith('http') && !isServed(url)) faults.push(`A request to ${url}`);
      });
      await use();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  app: async ({ page, site }, use) => {
    const app = new App(page);
    app.open = async (query = '', address = site.url) => {
      await page.goto(address + query);
      await expect(app.badge).not.toHaveText(/^(—)?$/);
    };
    await use(app);
  },
});

export const LAPTOP = { viewport: { width: 1280, height: 720 } };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const lines = (text) => `${text.replaceAll('/', '\n')}\n`;

export const fragmentOf = (snapshot) =>
  `#v1.${deflateSync(JSON.stringify(snapshot)).toString('base64url')}`;

/** Some problems, each with an input and its answer. */
export const SOLVED = [
  ['last-boat', '1 3\n...', '3'],
  ['l-ships', '1 2 2 .* *.', 'NO'],
  ['hardest-fleet', Array.from({ length: 100 }, (_, i) => i + 1).join(' '), '100'],
  ['two-circles', '0 0 5\n1 0 1', 'NO'],
  ['equation', 'x+1=9', '8'],
];

export { expect };
