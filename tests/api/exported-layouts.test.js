// The files of packages and contests, from the command and from the page's core.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { createSeaBattle } from 'seabattle';
import { parse as parseYaml } from 'yaml';
import { readPackageSources } from '../../scripts/lib/package-sources.js';
import { exported, filesIn, icpcTests, parseXml, polygonTests } from './exported.js';
import { callsOn, startCore } from './raw-core.js';
import { folderWith, IDS, seabattle } from './support.js';

const sb = await createSeaBattle();
const problems = await sb.problems();
const call = callsOn(await startCore());
const sources = readPackageSources();

const FORMATS = ['icpc', 'polygon'];
const LANGUAGES = ['en', 'ru', 'kk'];
const POINTS = { small: 30, edges: 20, random: 20, largest: 30 };
const VARIANT = 'classic-fleet:fleet=5-L3-2-2:touching=corners:size=8x12';
const SEED = 'z9seed';

const optionsFor = (format, changes) => ({
  format,
  languages: LANGUAGES,
  seed: SEED,
  hasPoints: format === 'polygon',
  minMegabytes: 0,
  ...changes,
});
const byPath = (files) => Object.fromEntries(files.map(({ path, text }) => [path, text]));
const inPage = (id, options) => byPath(call('problemPackage', id, options, sources).files);
const contestOf = (ids, title, changes, format = 'icpc') =>
  call('contestPackage', ids, title, optionsFor(format, changes), sources);
const pathsWith = (files, word) =>
  Object.keys(files).filter((path) => path.includes(word) || files[path].includes(word));
const matchesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);
const isStatement = (path) => /\.(html|tex)$/.test(path);

function checkIcpc(files, { seconds, megabytes }, tests) {
  assert.deepEqual(parseYaml(files['problem.yaml']), {
    name: matchesIn(files['problem_statement/problem.en.tex'], /plainproblemname: (.+)/g)[0],
    validation: 'custom',
    limits: { memory: megabytes },
  });
  assert.equal(files['.timelimit'], `${seconds}\n`);
  assert.equal(files['domjudge-problem.ini'], `timelimit = ${seconds}\n`);
  assert.deepEqual(
    icpcTests(files).map(({ path, input, answer }) => [path.includes('/sample/'), input, answer]),
    tests.map(({ group, input, answer }) => [group === 'samples', input, answer]),
  );
  // Kattis's rule for names.
  for (const path of Object.keys(files))
    assert.match(path, /^(\.timelimit|\w[\w.-]*(\/\w[\w.-]*)*)$/);
  const page = files['problem_statement/problem.html'];
  assert.deepEqual(matchesIn(page, /<article lang="(\w+)">/g), LANGUAGES);
  const samples = tests.filter(({ group }) => group === 'samples');
  assert.deepEqual(
    matchesIn(page, /<pre>([^<]*)/g).map((text) => text.replaceAll('&lt;', '<')),
    LANGUAGES.flatMap(() => samples.flatMap(({ input, answer }) => [input, answer])),
  );
}

// ejudge needs the groups in the order of their tests, none empty, and adds up the tests' points.
function checkGroups(find, expected) {
  const groups = find('group').map(({ name, points }) => [name, Number(points)]);
  assert.deepEqual(groups, Object.entries({ samples: 0, ...expected }));
  const sums = new Map();
  for (const { group, points } of find('test')) {
    sums.set(group, (sums.get(group) ?? 0) + Number(points));
  }
  assert.deepEqual([...sums], groups);
}

function checkPolygon(files, { seconds, megabytes }, tests) {
  const find = parseXml(files['problem.xml']);
  assert.match(find('problem')[0]['short-name'], /^[a-z0-9]+$/);
  for (const { path } of find().filter(({ path }) => path)) assert.ok(files[path], path);
  assert.deepEqual(
    ['time-limit', 'memory-limit', 'test-count'].map((tag) => Number(find(tag)[0].text)),
    [seconds * 1000, megabytes * 2 ** 20, tests.length],
  );
  const listed = polygonTests(files, find);
  assert.deepEqual(
    listed.map(({ group, sample, input, answer }) => [group, sample === 'true', input, answer]),
    tests.map(({ group, input, answer }) => [group, group === 'samples', input, answer]),
  );
  checkGroups(find, POINTS);
  const shown = find('group').filter((group) => group['feedback-policy'] === 'complete');
  assert.deepEqual(
    shown.map(({ name }) => name),
    ['samples'],
  );
  for (const { path } of find('statement').filter(({ type }) => type === 'application/x-tex')) {
    for (const name of matchesIn(files[path], /\{(example\.[\w.]+)\}/g)) {
      assert.ok(files[`${dirname(path)}/${name}`], name);
    }
  }
}

for (const id of [...IDS, VARIANT]) {
  test(`${id}: both layouts are whole, and the page makes the same files`, async (t) => {
    const info = problems.find((problem) => problem.id === id.split(':')[0]);
    const tests = await sb.tests(`${id}:seed=${SEED}`);
    for (const [format, check] of Object.entries({ icpc: checkIcpc, polygon: checkPolygon })) {
      const { files } = exported(t, id, format, '--seed', SEED);
      check(files, info, tests);
      assert.deepEqual(pathsWith(files, SEED), ['README.txt']);
      for (const path of Object.keys(files).filter(isStatement)) {
        assert.doesNotMatch(files[path], /(?<!`)`(?!`)|\[ships/, path);
        // Any other character may be missing from a judge's fonts.
        if (path.endsWith('.tex')) assert.match(files[path], /^[\n -~\p{sc=Cyrillic}«»“”’–—…]+$/u);
      }
      assert.deepEqual(inPage(id, optionsFor(format)), files);
    }
  });
}

test('an ICPC package has scores only with --points, and Polygon’s none with --no-points', (t) => {
  const { files } = exported(t, 'last-boat', 'icpc', '--points');
  assert.equal(parseYaml(files['problem.yaml']).type, 'scoring');
  const rulesOf = (folder) => parseYaml(files[`${folder}/testdata.yaml`]);
  const folders = [...new Set(icpcTests(files).map(({ path }) => dirname(path)))];
  assert.deepEqual(
    folders.map((folder) => [folder.replace(/.*\W/, ''), rulesOf(folder).accept_score]),
    Object.entries({ sample: 0, ...POINTS }),
  );
  assert.deepEqual([rulesOf('data').range, rulesOf('data/secret').range], ['0 100', '0 100']);
  const page = files['problem_statement/problem.html'];
  assert.deepEqual(
    matchesIn(page, /<td>(\d+)/g)
      .slice(0, 4)
      .map(Number),
    Object.values(POINTS),
  );

  for (const format of FORMATS) {
    const passFail = exported(t, 'last-boat', format, '--no-points').files;
    for (const word of ['testdata.yaml', 'points=', 'Scoring']) {
      assert.deepEqual(pathsWith(passFail, word), []);
    }
  }
});

test('a tiny variant lists only the groups that have tests, and still has 100 points', (t) => {
  for (const [id, points] of [
    ['last-boat:size=1x1', { edges: 100 }],
    ['last-boat:ship=2:size=1x2', { edges: 20, random: 80 }],
  ]) {
    const [icpc, polygon] = FORMATS.map(
      (format) => exported(t, id, format, '--points', '--seed', SEED, '--languages', 'en').files,
    );
    checkGroups(parseXml(polygon['problem.xml']), points);
    const folders = Object.keys(icpc).filter((path) => /^data\/secret\/.+\/testdata/.test(path));
    assert.deepEqual(
      folders.map((path) => [path.match(/-(\w+)/)[1], parseYaml(icpc[path]).accept_score]),
      Object.entries(points),
    );
    for (const [page, edges] of [
      [icpc['problem_statement/problem.html'], 'Edge cases'],
      [polygon['statements/.html/english/problem.html'], 'Edge cases and the examples'],
    ]) {
      assert.deepEqual(matchesIn(page, /<td>(\d+)/g).map(Number), Object.values(points));
      assert.deepEqual(matchesIn(page, /<td>(Edge[^<]*)/g), [edges]);
    }
  }
});

test('beside Russian, problem.xml names only languages that ejudge knows', (t) => {
  const polygon = (...options) => exported(t, 'equation', 'polygon', ...options).files;
  const namedIn = (files) => [...new Set(matchesIn(files['problem.xml'], /language="(\w+)"/g))];
  const files = polygon();
  assert.deepEqual(namedIn(files), ['english', 'russian']);
  assert.match(files['statements/.html/russian/problem.html'], /<article lang="kk">/);
  assert.ok(files['statements/kazakh/problem.tex']);
  assert.deepEqual(namedIn(polygon('--languages', 'kk')), ['kazakh']);
});

test('the seed is the option’s, or the id’s, or a fresh one that is printed', async (t) => {
  const inputsOf = ({ files }) => icpcTests(files).map(({ input }) => input);
  const [first, second] = [1, 2].map(() => exported(t, 'last-boat', 'icpc'));
  const stock = (await sb.tests('last-boat')).map(({ input }) => input);
  assert.notDeepEqual(inputsOf(first), stock);
  assert.notDeepEqual(inputsOf(first), inputsOf(second));
  const [seed] = matchesIn(first.stdout, /--seed (\w+)/g);
  for (const [id, ...options] of [
    ['last-boat', '--seed', seed],
    [`last-boat:seed=${seed}`],
    ['last-boat:seed=other', '--seed', seed],
  ]) {
    assert.deepEqual(exported(t, id, 'icpc', ...options).files, first.files);
  }
});

test('a seed of any text is in the jury’s note and nowhere else', (t) => {
  const seed = `</b>'"&\\input{x}$(id)/../ё:%`;
  for (const format of FORMATS) {
    const [odd, plain] = [seed, SEED].map(
      (each) => exported(t, VARIANT, format, '--seed', each).files,
    );
    assert.deepEqual(Object.keys(odd), Object.keys(plain));
    const changed = Object.keys(odd).filter((path) => odd[path] !== plain[path]);
    assert.deepEqual(
      changed.filter((path) => !/^(data\/secret|tests)\//.test(path)),
      ['README.txt'],
    );
    const [id] = odd['README.txt'].match(/^classic-fleet:.*/m);
    assert.deepEqual(exported(t, id, format).files, odd);
    assert.deepEqual(inPage(VARIANT, optionsFor(format, { seed })), odd);
  }
});

test('statements are in the chosen languages, and the first names the problem', (t) => {
  const { files } = exported(t, 'best-cell', 'icpc', '--languages', 'kk,ru,kk');
  assert.equal(parseYaml(files['problem.yaml']).name, sources.texts.kk['best-cell.title']);
  assert.deepEqual(
    Object.keys(files).filter(isStatement),
    ['html', 'kk.tex', 'ru.tex'].map((ending) => `problem_statement/problem.${ending}`),
  );
  assert.match(files['problem_statement/problem.html'], /1,5 с/);
  assert.match(files['problem_statement/problem.ru.tex'], /\$\\le\$.*\\texttt\{\\#\}/s);

  const polygon = exported(t, 'row-fleet', 'polygon', '--languages', 'en,ru').files;
  const languagesOf = (name) =>
    matchesIn(polygon[`statements/.html/${name}/problem.html`], /<article lang="(\w+)">/g);
  assert.deepEqual(['english', 'russian'].map(languagesOf), [['en'], ['ru', 'en']]);
  assert.match(polygon['statement-sections/english/input.tex'], /10\$\^\{18\}\$:/);
  assert.match(exported(t, 'best-cell', 'polygon', '--languages', 'en').stderr, /Russian/);
});

test('statements draw the ships', (t) => {
  for (const [id, counts, cells] of [
    [VARIANT, [1, 1, 2], [5, 3, 2]],
    ['hardest-fleet', [1, 2, 3, 4], [4, 3, 2, 1]],
    ['l-ships', [], [1, 3, 5, 7]],
  ]) {
    const { files } = exported(t, id, 'icpc', '--languages', 'en');
    const drawn = (ending, count, ship, cell) => {
      const text = files[`problem_statement/problem.${ending}`];
      const ships = matchesIn(text, ship).map((each) => each.split(cell).length - 1);
      return [matchesIn(text, count).map(Number), ships];
    };
    assert.deepEqual(drawn('html', /(\d+) × <svg/g, / d="(.*?)"/g, 'M'), [counts, cells]);
    const latex = drawn('en.tex', /(\d+)\\times\\begin/g, /matrix\}(.*)\\end/g, 'blacksquare');
    assert.deepEqual(latex, [counts, cells]);
  }
});

test('a low memory limit leaves the Python solution out, and can be raised', (t) => {
  const low = exported(t, 'last-boat', 'icpc');
  assert.deepEqual(pathsWith(low.files, 'submissions/'), ['submissions/accepted/model.cpp']);
  assert.match(low.stderr, /--min-megabytes/);
  const raised = exported(t, 'last-boat', 'icpc', '--min-megabytes', '128');
  assert.equal(parseYaml(raised.files['problem.yaml']).limits.memory, 128);
  assert.match(raised.files['problem_statement/problem.html'], /128 MB/);
  assert.deepEqual([pathsWith(raised.files, 'submissions/').length, raised.stderr], [2, '']);
  const high = exported(t, 'best-cell', 'icpc', '--min-megabytes', '128');
  assert.equal(parseYaml(high.files['problem.yaml']).limits.memory, 256);
});

test('the command refuses with the reason, and writes nothing', (t) => {
  const kept = { 'mine/problem.yaml': 'mine', file: 'mine' };
  const cwd = folderWith(t, kept);
  const icpc = ['--format', 'icpc'];
  for (const [words, reason] of [
    [['gunner', 'new', ...icpc], /interactive/],
    [['lost-boat', 'new', ...icpc], /no problem “lost-boat”/],
    [['equation', 'new'], /--format/],
    [['equation', 'new', '--format', 'zip'], /zip/],
    [['equation', 'new', ...icpc, '--languages', 'en,de'], /“de”.*en, kk, ru/],
    [['equation', 'new', ...icpc, '--seed', ''], /--seed/],
    [['equation', 'new', ...icpc, '--seed', ' '], /private seed/],
    [['equation', 'new', ...icpc, '--min-megabytes', '4096'], /4096/],
    [['equation', '', ...icpc], /FOLDER|empty/],
    ...['mine', 'file', '.', 'new/../mine'].map((folder) => [
      ['equation', folder, ...icpc],
      /in the way/,
    ]),
  ]) {
    const { status, stderr } = seabattle(['package', ...words], { cwd });
    assert.equal(status, 2, words.join(' '));
    assert.match(stderr, reason);
  }
  assert.deepEqual([filesIn(cwd), existsSync(join(cwd, 'new'))], [kept, false]);
});

test('a contest’s problems are lettered, and its statements name no source', () => {
  const ids = [...IDS, VARIANT];
  const { packages, files } = contestOf(ids, 'Cup');
  const letters = ids.map((_, i) => String.fromCharCode(65 + i));
  assert.deepEqual(
    packages.map(({ name }) => name.toUpperCase()),
    letters,
  );
  const inis = packages.map((each) => byPath(each.files)['domjudge-problem.ini']).join('');
  assert.deepEqual(matchesIn(inis, /short-name = "(.*)"/g), letters);
  assert.equal(new Set(matchesIn(inis, /externalid = "([a-z0-9]+)"/g)).size, ids.length);

  const booklets = LANGUAGES.map((language) => byPath(files)[`booklet.${language}.html`]);
  for (const booklet of booklets) {
    assert.deepEqual(matchesIn(booklet, /<h1 class="title">(\w)\. /g), letters);
    assert.doesNotMatch(booklet, /<script|<link|src=|url\(/);
  }
  const statements = packages.flatMap((each) => each.files.filter(({ path }) => isStatement(path)));
  const shown = [...booklets, ...statements.map(({ text }) => text)].join();
  const secrets = problems.flatMap(({ source, originalTitles }) => [
    source.split(' ')[0].replace(/^Sea$/, source),
    ...(source.match(/\d{3,}\w?$/) ?? []),
    ...originalTitles,
  ]);
  for (const secret of [...secrets, SEED, 'INPUT.TXT', 'input.txt', 'battleship']) {
    assert.ok(!shown.includes(secret), secret);
  }
  assert.match(byPath(files)['README.txt'], /A\. .*\nlast-boat:seed=z9seed\n.*493/);
});

test('a contest’s title stays text, and tells its problems from another contest’s', () => {
  const title = '<script>"Кубок" & \\end{x}\0</title>';
  const [odd, plain] = [title, ''].map((each) => contestOf(['equation'], each, {}, 'polygon'));
  const escaped = '&lt;script&gt;&quot;Кубок&quot; &amp; \\end{x} &lt;/title&gt;';
  const headingsOf = ({ files }) =>
    matchesIn(files[0].text, /<(?:title|div class="contest")>([^<]*)/g);
  assert.deepEqual([odd, plain].map(headingsOf), [[escaped, escaped], ['Problems']]);
  const [first, second] = [odd, plain].map(({ packages }) => byPath(packages[0].files));
  assert.deepEqual(
    Object.keys(first).filter((path) => first[path] !== second[path]),
    ['problem.xml'],
  );
  assert.match(parseXml(first['problem.xml'])('problem')[0]['short-name'], /^a[a-z0-9]{6}$/);
});

test('the page’s core refuses with the reason', () => {
  for (const [ids, changes, message] of [
    [[], {}, /from 1 to 26/],
    [Array(27).fill('equation'), {}, /from 1 to 26/],
    [['equation', 'gunner'], {}, /interactive/],
    [['equation'], { seed: '' }, /private seed/],
    [['equation'], { languages: [] }, /at least one language/],
  ]) {
    assert.throws(() => contestOf(ids, '', changes), { message });
  }
});
