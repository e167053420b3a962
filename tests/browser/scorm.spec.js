// An assignment's SCORM zip: made on the teachers' page, and opened in a stand-in for Moodle.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { makeFolder, writeFiles } from '../pascal/folder.js';
import { modelOf } from '../problem-programs.js';
import { App, test as base, expect, PHONE, RUN_TIMEOUT } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { serveLms } from './support/lms.js';
import { openTeacherPage } from './support/teacher.js';

const ASSIGNMENT = {
  id: 'week3',
  title: 'Неделя 3 </title> & "<b>"\u0001',
  problems: ['row-fleet', 'equation', 'sure-hit'],
  hints: true,
  editorials: true,
  personal: true,
};
const ANYA = { student_id: 'anya', student_name: 'Иванова, Аня' };
/** A namesake has the same variants, so only the id keeps the two apart. */
const NAMESAKE = { ...ANYA, student_id: 'anya:2' };
/** A comment that does not compress to 4,096 characters. */
const BALLAST = createHash('shake256', { outputLength: 4000 })
  .update('')
  .digest('base64')
  .replace(/.{1,90}/g, '# $&\n');

async function openSharing(page, url) {
  const entry = JSON.stringify({ version: 1, assignment: ASSIGNMENT, time: 1 });
  await page.addInitScript(
    (text) => localStorage.setItem('seabattle:assignment:week3', text),
    entry,
  );
  // A service worker would hide the downloads from the tests.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const app = new App(page);
  await page.goto(url);
  await openTeacherPage(app);
  await app.button('Give to students').click();
  return app;
}

async function openDialog(page, site) {
  const app = await openSharing(page, site.url);
  await app.button(/SCORM/).click();
  return app;
}

const tick = (page, name) => page.getByRole('checkbox', { name });

/** Fails unless the zip has the size that the dialog said, to within 2% or its rounding. */
async function takeZip(app) {
  const said = (await app.scope.locator('.scorm-size').textContent()).match(/[\d.]+/) * 1e6;
  const { bytes } = await app.take('Download the zip');
  expect(Math.abs(bytes.length - said)).toBeLessThan(Math.max(said * 0.02, 60_000));
  return unzipSync(bytes);
}

const test = base.extend({
  /** Serves the zip with Python alone. */
  lms: [
    async ({ browser, site }, use) => {
      const page = await browser.newPage({ locale: 'en-US' });
      const lms = await serveLms(await takeZip(await openDialog(page, site)));
      await page.close();
      await use(lms);
      await lms.close();
    },
    { scope: 'worker' },
  ],
  otherComputer: async ({ browser }, use) => {
    const page = await browser.newPage();
    await use(page);
    await page.close();
  },
});

test.describe.configure({ mode: 'default', timeout: RUN_TIMEOUT });

const rows = ({ scope }) => scope.locator('.assignment li');
const codings = ({ scope }) => scope.locator('.work-column .choices').first().getByRole('button');
const expectPoints = (app, points) =>
  expect(app.scope.locator('.assignment-score')).toContainText(
    new RegExp(`(^|\\D)${points} of 300`),
  );

async function openProgram(app, index) {
  await app.openTab('Assignment');
  await rows(app).nth(index).click();
  await app.openTab('My program');
}

async function solve(app, index, comment = '') {
  await openProgram(app, index);
  await app.write(comment + modelOf(ASSIGNMENT.problems[index], 'python'));
  await app.press('Submit', 'OK');
}

/** Runs the model on the downloaded tests, and gives the file that the script leaves. */
async function runLocally(app, problem) {
  const tests = unzipSync((await app.take('Download the tests')).bytes);
  const folder = makeFolder();
  writeFiles(folder, [...Object.entries(tests), ['model.py', modelOf(problem, 'python')]]);
  execFileSync('sh', ['run.sh', 'python3', 'model.py'], { cwd: folder });
  const name = readdirSync(folder).find((each) => each.startsWith('results'));
  const results = readFileSync(join(folder, name));
  rmSync(folder, { recursive: true });
  return { [name]: results };
}

async function handIn(app) {
  await app.fromMenu('Hand in');
  const file = JSON.parse((await app.take('Save the file')).bytes);
  await app.closeDialog();
  return { ...file, codes: Object.values(file.programs).map((each) => each.submission?.code) };
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the zip has the ticked runtimes, the size that was said, and a manifest', async ({
    page,
    site,
  }) => {
    const app = await openDialog(page, site);
    await expect(page.locator('.scorm')).toContainText(/self-reported.*not in real Moodle/s);
    await tick(page, 'C++').check();
    expect([await overflow(page), await violations(page)]).toEqual([0, []]);
    const all = await takeZip(app);
    const manifest = await page.evaluate((text) => {
      const xml = new DOMParser().parseFromString(text, 'text/xml');
      const resource = xml.querySelector('resource');
      return {
        title: xml.querySelector('item > title').textContent,
        sco: [resource.getAttribute('adlcp:scormtype'), resource.getAttribute('href')],
        files: [...resource.children].map((file) => file.getAttribute('href')),
      };
    }, strFromU8(all['imsmanifest.xml']));
    expect(manifest).toEqual({
      title: 'Неделя 3 </title> & "<b>" ',
      sco: ['sco', 'index.html'],
      files: Object.keys(all).filter((path) => path !== 'imsmanifest.xml'),
    });
    expect(manifest.files).toEqual(expect.arrayContaining(['NOTICES.txt', 'runtimes/NOTICE.txt']));

    await tick(page, 'C++').uncheck();
    await tick(page, 'Python').uncheck();
    const bare = await takeZip(app);
    expect(Object.keys(bare).filter((path) => path.startsWith('runtimes'))).toEqual([]);
    const lms = await serveLms(bare);
    const { app: student, leave } = await lms.enter(page, ANYA);
    await openProgram(student, 0);
    await expect(codings(student)).toHaveText([/other/i]);
    await student.give('Choose the file', await runLocally(student, 'row-fleet'));
    await expect(student.badge).toHaveText('OK');
    expect((await leave()).committed.core.score.raw).toBe('33.33');
    await lms.close();
  });
});

test('the one-file app offers no zip', async ({ page, site }) => {
  const app = await openSharing(page, `${site.url}seabattle.html`);
  await expect(app.button('Copy the link')).toBeVisible();
  await expect(app.button(/SCORM/)).toHaveCount(0);
});

test('a damaged download is named, and Stop saves nothing', async ({ page, site }) => {
  const app = await openDialog(page, site);
  const downloads = [];
  page.on('download', (file) => downloads.push(file));
  await page.route('**/editor.js', (route) => route.fulfill({ body: 'Log in to the Wi-Fi' }), {
    times: 1,
  });
  await app.button('Download the zip').click();
  await expect(app.refusal).toContainText('editor.js did not download');

  await page.route('**/runtimes/*', () => {}, { times: 1 });
  const stalled = page.waitForRequest('**/runtimes/*');
  await app.button('Download the zip').click();
  await stalled;
  await expect(page.locator('.scorm progress')).toHaveAttribute('value', /^0\.\d/);
  await app.button('Stop').click();
  await expect(app.refusal).toHaveCount(0);
  await takeZip(app);
  expect(downloads).toHaveLength(1);
});

test('points reach the gradebook, and the attempt resumes on another computer', async ({
  page,
  lms,
  site,
  otherComputer,
}) => {
  const requestsBefore = site.requests.length;
  const first = await lms.enter(page, ANYA);
  const committed = async ({ state }) => (await state()).committed?.core;
  await expect
    .poll(() => committed(first))
    .toMatchObject({ lesson_status: 'incomplete', score: { raw: '' } });
  await solve(first.app, 0);
  await expect(codings(first.app)).toHaveText(['Python', /other/i]);
  await expect
    .poll(() => committed(first))
    .toMatchObject({ score: { raw: '33.33', min: '0', max: '100' } });
  await openProgram(first.app, 1);
  await first.app.button(/hint/i).click();
  await first.app.write('# written just before leaving');
  const { calls, errors, committed: saved } = await first.leave();
  expect(errors).toEqual([]);
  expect([calls[0], ...calls.slice(-2)]).toEqual(['LMSInitialize', 'LMSCommit', 'LMSFinish']);
  expect(saved.core).toMatchObject({ exit: 'suspend', lesson_status: 'incomplete' });
  expect(saved.core.session_time).not.toBe('00:00:00');
  expect(site.requests).toHaveLength(requestsBefore);

  // A name that the LMS has corrected does not change the variants.
  const second = await lms.enter(
    otherComputer,
    { ...ANYA, student_name: 'Иванова, Анна' },
    { saved },
  );
  await expectPoints(second.app, 100);
  await openProgram(second.app, 1);
  await expect(second.app.editor).toHaveText('# written just before leaving');
  await solve(second.app, 1);
  await solve(second.app, 2);
  await expect(second.app.notices).toBeEmpty();
  const last = await second.leave();
  expect(last.errors).toEqual([]);
  expect(last.committed.core).toMatchObject({ lesson_status: 'passed', score: { raw: '100' } });

  // Moodle opens a passed attempt for review.
  const core = { lesson_mode: 'review', credit: 'no-credit' };
  const review = await lms.enter(page, ANYA, { saved: last.committed, core });
  await expect(review.app.notices).toContainText('nothing that you do now goes to the gradebook');
  const file = await handIn(review.app);
  expect(file).toMatchObject({ student: ANYA.student_name, assignment: ASSIGNMENT });
  expect(file.codes).toEqual(ASSIGNMENT.problems.map((id) => modelOf(id, 'python')));
  expect(Object.values(file.programs).map(({ hints }) => hints)).toEqual([0, 1, 0]);
  const reviewCalls = (await review.leave()).calls.filter(
    (call) => !call.startsWith('LMSGetValue'),
  );
  expect(reviewCalls).toEqual(['LMSInitialize', 'LMSFinish']);
});

test('a program that does not fit stays on its computer, for its student alone', async ({
  page,
  lms,
  otherComputer,
}) => {
  const long = BALLAST + modelOf('row-fleet', 'python');
  const first = await lms.enter(page, ANYA);
  await solve(first.app, 0, BALLAST);
  await first.app.write('# a draft, which fits');
  await solve(first.app, 1);
  await expect(first.app.notices).toContainText(
    /no room for your programs for A \([^)]*\)\. They are only in this browser/,
  );
  const { errors, committed: saved } = await first.leave();
  expect(errors).toEqual(['LMSSetValue cmi.suspend_data: 405']);

  const namesake = await lms.enter(page, NAMESAKE);
  await expectPoints(namesake.app, 0);
  await openProgram(namesake.app, 0);
  await expect(namesake.app.editor).toContainText('input');
  await expect(namesake.app.editor).not.toContainText(BALLAST.slice(0, 20));
  expect((await namesake.leave()).committed.core.score.raw).toBe('');

  const away = await lms.enter(otherComputer, ANYA, { saved });
  await expectPoints(away.app, 200);
  await expect(away.app.notices).toContainText(/for A \([^)]*\)\. .*where you wrote them/);
  await away.app.fromMenu('Hand in');
  await expect(away.app.scope.locator('dialog li')).toHaveText([/^A.*is not here/s, /^B.*Solved/s]);

  const back = await lms.enter(page, ANYA, {
    saved: (await away.leave()).committed,
    limit: 64_000,
  });
  await expectPoints(back.app, 200);
  await expect(back.app.notices).toBeEmpty();
  const roomy = await lms.enter(otherComputer, ANYA, {
    saved: (await back.leave()).committed,
    limit: 64_000,
  });
  expect((await handIn(roomy.app)).codes).toEqual([long, modelOf('equation', 'python')]);
});

test('unreadable suspend_data and a higher score are left alone', async ({ page, lms }) => {
  const core = { lesson_status: 'incomplete', score: { raw: '50' } };
  const newer = await lms.enter(page, ANYA, { saved: { core, suspend_data: 'v2.abc' } });
  await expect(newer.app.notices).toContainText('newer version');
  await solve(newer.app, 0);
  expect((await newer.leave()).committed).toMatchObject({ core, suspend_data: 'v2.abc' });

  const damaged = await lms.enter(page, ANYA, { saved: { core, suspend_data: 'v1.abc' } });
  const held = async () => (await damaged.state()).committed?.suspend_data;
  await expect(damaged.app.notices).toContainText('damaged');
  await expect.poll(held).toBe('v1.abc');
  await damaged.app.button('Replace it with this work').click();
  expect(await held()).toMatch(/^v1\..{100}/);
  await expect(damaged.app.notices).toBeEmpty();
});

test('the student is told of a failed commit, and of a page with no LMS', async ({ page, lms }) => {
  const { app } = await lms.enter(page, ANYA);
  await openProgram(app, 0);
  await page.evaluate(() => Object.assign(window.lms, { isDown: true }));
  await app.write('# not sent');
  await expect(app.notices).toContainText('did not save your work (LMSCommit: 101)');
  const again = await lms.enter(page, ANYA);
  await openProgram(again.app, 0);
  await expect(again.app.editor).toHaveText('# not sent');

  await page.goto(`${lms.url}sco/index.html`);
  await expect(new App(page).notices).toContainText('opened outside its course');
});
