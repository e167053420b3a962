// "For your own judge": packages, contests and plain tests from the teacher's page.
import { strFromU8, unzipSync } from 'fflate';
import { expect, PHONE } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { test } from './support/host.js';
import { fromTeacherPage, openTeacherPage } from './support/teacher.js';

const VARIANT = 'hardest-fleet:fleet=4-4-3-1:size=5x5';

async function openForm(app, problem) {
  await app.open(`?problem=${encodeURIComponent(problem)}`);
  await fromTeacherPage(app, 'For your own judge');
}

const unzip = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, b]) => [path, strFromU8(b)]));
const textsAt = (files, pattern) =>
  Object.keys(files)
    .filter((path) => pattern.test(path))
    .map((path) => files[path]);
const seedOf = (page) => page.getByLabel('Private seed of the tests');
const tick = (page, name) => page.getByRole('checkbox', { name });
const showProblems = (page) => page.locator('.export-problems summary').click();

test('an ICPC package has a checker, a solution, and tests that follow the seed', async ({
  app,
  page,
}) => {
  await openForm(app, 'best-cell');
  const take = async () => unzip((await app.take('Download the package')).bytes);
  const secretTests = (files) => textsAt(files, /^data\/secret\/.*\.in$/);
  const seed = await seedOf(page).inputValue();
  expect(seed).toMatch(/^[0-9a-f]{16}$/);
  const { name, bytes } = await app.take('Download the package');
  const files = unzip(bytes);
  expect(name).toMatch(/^[a-z0-9]+\.zip$/);
  expect(files['problem.yaml']).toContain('custom');
  expect(files['problem.yaml']).not.toContain('scoring');
  expect(textsAt(files, /^output_validators\/.*\.cpp$/)).toHaveLength(1);
  expect(textsAt(files, /^submissions\/accepted\//)).not.toEqual([]);
  expect(secretTests(files).length).toBeGreaterThan(20);

  await app.button('Another seed').click();
  expect(secretTests(await take())).not.toEqual(secretTests(files));
  await seedOf(page).fill(seed);
  expect(await take()).toEqual(files);

  await tick(page, 'Give points').check();
  expect((await take())['problem.yaml']).toContain('scoring');
  await openForm(app, 'best-cell');
  await expect(seedOf(page)).not.toHaveValue(seed);
});

test('a low memory limit is shown, and can be raised', async ({ app, page }) => {
  await openForm(app, 'last-boat');
  await tick(page, 'Raise the memory limit from 16 to 256 MB').check();
  const files = unzip((await app.take('Download the package')).bytes);
  expect(files['problem.yaml']).toContain('memory: 256');
});

test('a variant goes into Polygon’s layout, in the ticked languages', async ({ app, page }) => {
  await openForm(app, VARIANT);
  await app.button('Polygon package').click();
  const hint = page.getByText('For ejudge, tick Russian too.');
  await expect(hint).toBeVisible();
  await tick(page, 'Русский').check();
  await expect(hint).toHaveCount(0);
  const files = unzip((await app.take('Download the package')).bytes);
  expect(files['problem.xml']).toMatch(/language="russian"/);
  expect(files['problem.xml']).toMatch(/language="english"/);
  expect(files['problem.xml']).not.toMatch(/language="kazakh"/);
  expect(files['tests/01']).toMatch(/^1 2 3 4 5\n16 17 18 19 6\n/);
  expect(files['tests/01.a']).toMatch(/^([.#]{5}\n){5}$/);
  expect(textsAt(files, /^solutions\/.*\.py$/)[0]).toContain('ROWS = 5');
});

test('several problems make a contest, lettered as they were ticked', async ({ app, page }) => {
  await openForm(app, 'two-circles');
  await showProblems(page);
  await expect(tick(page, 'The gunner')).toHaveCount(0);
  await tick(page, 'The hardest fleet').check();
  await expect(page.locator('.export-problems li', { hasText: 'hardest' })).toContainText('B');
  await page.getByLabel('The contest’s title').fill('../9 «Ә» <b>тур</b>');
  const { name, bytes } = await app.take('Download the contest');
  expect(name).toBe('9-Ә-b-тур-b-icpc.zip');
  const files = unzipSync(bytes);
  expect(Object.keys(files).sort()).toEqual(['README.txt', 'a.zip', 'b.zip', 'booklet.en.html']);
  expect(unzip(files['b.zip'])['problem.yaml']).toContain('The hardest fleet');
  const booklet = strFromU8(files['booklet.en.html']);
  expect(booklet).toContain('&lt;b&gt;тур');
  expect(booklet).not.toContain('111406');
});

test('what is missing or refused is said under the button', async ({ app, page }) => {
  await app.open('?problem=equation&lang=ru');
  await fromTeacherPage(app, 'Для своей системы');
  const refusal = page.locator('.export-save .refusal');
  const expectRefusal = async (text) => {
    await app.button('Скачать пакет').click();
    await expect(refusal).toContainText(text);
  };
  const seed = page.getByLabel('Секретный ключ тестов');
  await seed.fill('я'.repeat(500));
  await expectRefusal(/ключ.*\d+/i);
  await seed.fill(' ');
  await expect(refusal).toBeEmpty();
  await expectRefusal('Ключ пуст');
  await tick(page, 'Русский').uncheck();
  await expectRefusal('хотя бы один язык');
  await showProblems(page);
  await page.locator('.export-problems input:checked').click();
  await expectRefusal('хотя бы одну задачу');
});

test('a long job shows progress, Stop saves nothing, and the next job works', async ({
  app,
  page,
}) => {
  const saved = [];
  page.on('download', (file) => saved.push(file.suggestedFilename()));
  await openForm(app, 'equation');
  await showProblems(page);
  const ticks = await page.locator('.export-problems input').all();
  for (const each of ticks) await each.check();
  await app.button('Download the contest').click();
  await expect(page.locator('.export-save progress[value]')).toBeVisible();
  await app.button('Stop').click();
  await expect(app.button('Download the contest')).toBeFocused();
  await expect(page.locator('.export-save progress')).toHaveCount(0);
  for (const each of ticks.slice(1)) await each.uncheck();
  const { name } = await app.take('Download the package');
  expect(saved).toEqual([name]);
});

test('plain tests warn of several right outputs, and have a safe name', async ({ app, page }) => {
  await openForm(app, VARIANT);
  await page.getByText('Only the tests').click();
  const warning = page.getByText('This problem has several right outputs');
  await expect(warning).toBeVisible();
  expect((await app.take('testlib')).name).toBe('hardest-fleet-fleet-4-4-3-1-size-5x5-testlib.zip');
  await showProblems(page);
  await tick(page, 'L-shaped ships').check();
  await expect(page.getByText('Tick exactly one problem')).toBeVisible();
  await tick(page, /The hardest fleet \(/).uncheck();
  await expect(app.button('testlib')).toBeVisible();
  await expect(warning).toHaveCount(0);
});

test('the bot cannot be exported', async ({ app }) => {
  await app.open('?problem=gunner');
  await openTeacherPage(app);
  await expect(app.button('Projector view')).toBeVisible();
  await expect(app.button('For your own judge')).toHaveCount(0);
});

test('an embedded exercise offers nothing until it is solved, and then only its own problem', async ({
  host,
  page,
}) => {
  const app = host.element();
  const show = async (options) => {
    await host.show(`${host.script}<sea-battle tab="teacher" ${options}></sea-battle>`);
    await expect(app.button('Projector view')).toBeVisible();
    await expect(app.button('For your own judge')).toHaveCount(0);
  };
  await show('problem="row-fleet" exercise="program"');
  await show('problem="row-fleet" exercise="answer" input="7"');
  await app.scope.getByRole('tab').nth(1).click();
  await app.submit('2', 'OK');
  await fromTeacherPage(app, 'For your own judge');
  await expect(page.locator('.export-problems input')).toHaveCount(1);
  expect(unzip((await app.take('Download the package')).bytes)).toHaveProperty(['problem.yaml']);
});

test('the form fits a phone, and axe finds no fault', async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await openForm(app, VARIANT);
  for (const summary of await page.locator('.export summary').all()) await summary.click();
  expect(await violations(page)).toEqual([]);
  expect(await overflow(page)).toBe(0);
  const dialog = page.locator('dialog');
  expect(await dialog.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
});
