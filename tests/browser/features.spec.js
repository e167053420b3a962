// Features load when they are opened, and bring their own styles.
import { expect, fragmentOf, test } from './support/app.js';
import { SITE, serve } from './support/server.js';
import { fromTeacherPage } from './support/teacher.js';

const isFeature = (path) => /\/feature-[^/]*\.js$/.test(path);

test.beforeEach(({ page }) =>
  // The service worker would fetch every feature in the background.
  page.addInitScript(() => Object.defineProperty(navigator, 'serviceWorker', {})),
);

test('the first load has the problem alone, and each other feature is one more file', async ({
  app,
  page,
}) => {
  const loaded = [];
  page.on('request', (request) => isFeature(request.url()) && loaded.push(request.url()));
  await app.open();
  const counts = [loaded.length];
  for (const [open, part] of [
    [() => app.openTab('Lab'), '.setup'],
    [() => app.openTab('My program'), '.code'],
    [() => page.locator('.problem-name').click(), '.course-head'],
    [() => fromTeacherPage(app, 'For your own judge'), '.export'],
  ]) {
    await open();
    await expect(page.locator(part)).toBeVisible();
    counts.push(loaded.length);
    await app.closeDialog();
  }
  expect(counts).toEqual([0, 1, 2, 3, 4]);
});

test('the statement and the editor keep their styles, whatever loads first', async ({
  app,
  page,
}) => {
  await app.open('?tab=program');
  await expect(page.locator('.statement')).toHaveCSS('display', 'flex');
  await expect(app.editor).toHaveCSS('white-space', 'break-spaces');
  await page.locator('.problem-name').click();
  await expect(page.locator('.course-head')).toHaveCSS('display', 'grid');
  await app.openTab('My program');
  await expect(app.editor).toHaveCSS('white-space', 'break-spaces');
});

test('a link to a feature that does not load is kept for the reload', async ({ app, page }) => {
  const server = await serve({ folder: SITE });
  server.refuses = isFeature;
  const link = fragmentOf({ problem: 'lab', input: '', lab: { fleet: '1', marks: '.......' } });
  await page.goto(server.url + link);
  await expect(app.notices).toContainText('did not load');
  await expect(app.canvas).toHaveCount(0);
  server.refuses = undefined;
  await page.reload();
  await expect(page.locator('.total')).toHaveText('7');
  await server.close();
});
