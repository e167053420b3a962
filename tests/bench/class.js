// Forty students' hand-ins for ten problems, judged in the class table.
import { chromium } from '@playwright/test';
import { App } from '../browser/support/app.js';
import { wholeBrowser } from '../browser/support/launch.js';
import { SITE, serve } from '../browser/support/server.js';
import { mistakesOf, modelOf } from '../problem-programs.js';
import { ms, printTable } from './measure.js';

const STUDENTS = 40;
const PROBLEMS = [
  ...['last-boat', 'count-ships', 'referee', 'best-cell', 'classic-fleet'],
  ...['damage-report', 'l-ships', 'hardest-fleet', 'row-fleet', 'sure-hit'],
];
const COMMENTS = { python: '#', cpp: '//' };

/** Every fourth has a known mistake. The comment keeps two programs from being judged as one. */
function programOf(student, index) {
  const id = PROBLEMS[index];
  const coding = student % 2 === 0 ? 'python' : 'cpp';
  const mistakes = mistakesOf(id).filter(({ language }) => language === coding);
  const isWrong = (student + index) % 4 === 0 && mistakes.length > 0;
  const code = isWrong ? mistakes[student % mistakes.length].source : modelOf(id, coding);
  return [id, { code: { [coding]: `${code}${COMMENTS[coding]} ${student}\n` } }];
}

function handIn(student) {
  const programs = Object.fromEntries(PROBLEMS.map((_, index) => programOf(student, index)));
  const file = {
    format: 'seabattle-progress',
    version: 1,
    student: `Student ${student}`,
    programs,
  };
  return [`${student}.json`, JSON.stringify(file)];
}

async function seconds(work) {
  const start = performance.now();
  await work();
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

function watchTasks() {
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    const durations = list.getEntries().map(({ duration }) => duration);
    window.longestTask = Math.max(window.longestTask, ...durations);
  }).observe({ type: 'longtask' });
}

const site = await serve({ folder: SITE });
const browser = await chromium.launch(wholeBrowser);
const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, locale: 'en-US' });
page.setDefaultTimeout(0);
const app = new App(page);
const marks = page.locator('.marks-sheet .mark');
const lastMark = marks.nth(STUDENTS * PROBLEMS.length - 1);
await page.goto(`${site.url}?tab=teacher`);

const files = Object.fromEntries(Array.from({ length: STUDENTS }, (_, student) => handIn(student)));
const adding = await seconds(() => app.give('Add files', files).then(() => lastMark.waitFor()));
await page.evaluate(watchTasks);
const judging = await seconds(async () => {
  await app.button('Judge all').click();
  await app.button('Stop').waitFor();
  await app.button('Judge all').waitFor();
});
const longestTask = await page.evaluate(() => window.longestTask);
const reload = await seconds(() => page.reload().then(() => lastMark.waitFor()));
const texts = (await marks.allTextContents()).map((text) => text.trim());
const count = (pattern) => texts.filter((text) => pattern.test(text)).length;

printTable(
  `${STUDENTS} students by ${PROBLEMS.length} problems`,
  ['What', 'Measured'],
  [
    ['Adding the files', adding],
    ['Judging', judging],
    ['Marks of 100, lower and undecided', `${count(/^100$/)}, ${count(/^\d\d?$/)}, ${count(/\D/)}`],
    ['The longest task meanwhile', longestTask === 0 ? 'under 50 ms' : ms(longestTask)],
    ['A reload, until the table is shown', reload],
    ['Characters stored', await page.evaluate(() => Object.values(localStorage).join('').length)],
  ],
);
await browser.close();
await site.close();
