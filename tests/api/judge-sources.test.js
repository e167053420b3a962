// The checkers and the validator of a package, each compiled alone, give the core's verdicts.
//
// The validator checks every promise of an input. The token checker cannot know that a well-formed
// jury's answer is wrong, and no checker holds its input to the limits. In a wrong list of
// l-ships, a number with a character past ASCII may be WA where the core says PE.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createSeaBattle } from 'seabattle';
import { exported, STRICT } from './exported.js';
import { commandFor } from './judged-programs.js';
import { mutated, seededRandom } from './mutated-texts.js';
import { FIELD, folderWith, IDS, seabattle } from './support.js';

const sb = await createSeaBattle();

const ROUNDS = 80;
const MAX_MUTATED_LENGTH = 1500;
const VARIANTS = [
  'last-boat:ship=L3:touching=none:size=9x14',
  'l-ships:fleet=1-3-L3-L5:touching=corners:size=20x12',
  'classic-fleet:fleet=5-4-3-3-2:touching=corners:size=8x12',
  'hardest-fleet:fleet=L5-xxx_oxo-xxo_oxx-2-2:touching=corners:size=6x7',
  // No placement covers the middle row, so the best round may not be the last.
  'hardest-fleet:fleet=4-4:size=3x5',
];

const PATHS = {
  icpc: ['output_validators/checker/checker.cpp', 'input_validators/validator/validator.cpp'],
  polygon: ['check.cpp', 'files/validator.cpp'],
};
const TESTLIB_VERDICTS = ['OK', 'WA', 'PE', 'FAIL'];

/** The sources of the checker and of the validator. */
function exportSources(t, id, format) {
  const { files } = exported(t, id, format);
  return PATHS[format].map((path) => files[path]);
}

/** A function that runs the compiled source. */
async function compile(t, source, flags = []) {
  const [program] = await commandFor(t, 'cpp', source, [...STRICT, ...flags]);
  return (args, options) => spawnSync(program, args, { encoding: 'utf8', ...options });
}

/** A function from three texts to the verdict of a checker with testlib's protocol. */
function verdictsOf(t, checker) {
  const cwd = folderWith(t);
  return (input, output, answer) => {
    const files = { input, output, answer };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    return TESTLIB_VERDICTS[checker(Object.keys(files), { cwd }).status];
  };
}

const show = (...texts) =>
  JSON.stringify(texts.map((text) => Buffer.from(text).toString('latin1')));
const linesOf = (text) => text.trimEnd().split('\n');
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Well-formed outputs that are often right, for each problem that has several right ones. */
const GUESSES = {
  'best-cell': ({ input }, { below }) => {
    const side = Number.parseInt(input, 10);
    return `${1 + below(side)} ${1 + below(side)}\n`;
  },
  'sure-hit': ({ input, answer }, { below }) => {
    const [, ...shots] = answer.trim().split(/\s+/).map(Number);
    const shift = below(3);
    const cells = shots.map((cell) => cell - shift).reverse();
    if (below(4) === 0) cells.push(1 + below(Number.parseInt(input, 10)));
    return `${cells.length}\n${cells.join(' ')}\n`;
  },
  'hardest-fleet': (_, { pick }, tests) => {
    const rows = linesOf(pick(tests).answer);
    const mirrored = pick([rows, rows.map((row) => [...row].reverse().join(''))]);
    return pick([mirrored, mirrored.toReversed()]).join('\n');
  },
  // Mirroring the field, or swapping two of its lines, where that keeps all the sums.
  solitaire: ({ answer }, { below, pick }) => {
    const transposed = (rows) => [...rows[0]].map((_, at) => rows.map((row) => row[at]).join(''));
    const turn = pick([transposed, (rows) => rows]);
    const rows = turn(linesOf(answer));
    const sumOf = (at) => rows[at].split('#').length;
    const isSymmetric = rows.every((_, at) => sumOf(at) === sumOf(rows.length - 1 - at));
    if (isSymmetric) return turn(rows.toReversed()).join('\n');
    const a = below(rows.length);
    const alike = [...rows.keys()].filter((at) => rows[at] !== rows[a] && sumOf(at) === sumOf(a));
    const b = alike.length > 0 ? pick(alike) : below(rows.length);
    return turn(rows.with(a, rows[b]).with(b, rows[a])).join('\n');
  },
};

const rowsOf = (rows, columns, cell) => `${cell.repeat(columns)}\n`.repeat(rows);
const field = (cell) => (rows, columns) => `${rows} ${columns}\n${rowsOf(rows, columns, cell)}`;
const fields = (count, ...size) => `${count}\n${field('*')(...size).repeat(count)}`;
const boards = (count, ...size) =>
  `${count}\n${times(count, () => rowsOf(...size, '0')).join('\n')}`;
const order = (rows, columns) =>
  times(rows, (row) => `${times(columns, (at) => row * columns + at + 1).join(' ')}\n`).join('');
const list = (count, line) =>
  `${count}\n${times(count, (index) => `${line(2 * index + 1)}\n`).join('')}`;

/** One-cell ships on every other cell of every other row, as far as the board goes. */
function boats(rows, columns, ships) {
  const cells = times(ships, (at) => [2 * Math.floor(at / 5), 2 * (at % 5)]);
  const sums = (count, axis) => times(count, (at) => cells.filter((c) => c[axis] === at).length);
  const lines = [[rows, columns, ships], times(ships, () => 1), sums(rows, 0), sums(columns, 1)];
  return `${lines.map((line) => line.join(' ')).join('\n')}\n${rowsOf(rows, columns, '.')}`;
}

/** For each problem, a maker of inputs and the largest value of each of its arguments. */
const LIMITS = {
  'last-boat': [field('.'), 100, 100],
  'l-ships': [fields, 100, 15, 15],
  'hardest-fleet': [order, 10, 10],
  'count-ships': [field('.'), 100, 100],
  referee: [(...size) => `${field('.')(...size)}0\n`, 100, 100],
  'classic-fleet': [boards, 10, 10, 10],
  'damage-report': [field('X'), 1000, 1000],
  'best-cell': [(n, k) => `${n} ${k}\n${rowsOf(n, n, '.')}`, 100, 100],
  'row-fleet': [(n) => `${10n ** 18n + BigInt(n)}\n`, 0],
  'sure-hit': [(n, a, b) => `${n} ${a} ${b} 0\n${rowsOf(1, n, '0')}`, 200000, 100000, 2],
  'caught-cheating': [(n, k, a) => `${n} ${k} ${a}\n1\n1\n`, 200000, 66667, 2],
  'largest-ship': [(n, m, k) => `${n} ${m} ${list(k, (at) => `${at} 1 ${at} 2`)}`, 100, 100, 10],
  'one-more-ship': [
    (n, m, ships, size, k) => `${n} ${m} ${list(ships, (at) => `1 ${at} ${size} H`)}${k}\n`,
    ...[30000, 30000, 30, 4, 4],
  ],
  'count-fleets': [
    (n, m, ...ships) => `${field('.')(n, m)}${ships.join(' ')}\n`,
    10,
    10,
    4,
    3,
    2,
    1,
  ],
  solitaire: [boats, 10, 10, 10],
  'two-circles': [(x, y, r) => `${x} ${-y} ${r}\n0 0 1\n`, 5000, 5000, 1000],
  equation: [(digit) => `x+${digit}=0\n`, 9],
  [VARIANTS[0]]: [field('.'), 9, 14],
  [VARIANTS[1]]: [fields, 100, 20, 12],
  [VARIANTS[2]]: [boards, 10, 8, 12],
  [VARIANTS[3]]: [order, 6, 7],
  [VARIANTS[4]]: [order, 3, 5],
};

/** Inputs that each break one promise and no limit, with the line to blame. `/` ends a line. */
const BROKEN_PROMISES = {
  'l-ships': { '2/1 1/*/1 2/..': 5 },
  'hardest-fleet': { [order(10, 10).replace('11', '1').trimEnd()]: 2 },
  'count-ships': { '3 2/*./.*/..': 3, '2 2/**/*.': 3 },
  referee: { '2 2/.*/*./0': 3, '1 2/*./2/1 2/1 2': 5, '1 2/*./1/2 1': 4 },
  'classic-fleet': { [boards(2, 10, 10).replace('\n\n', '\n').trimEnd()]: 12 },
  'sure-hit': { '3 1 1 2/010': 2, '3 1 1 0/010': 2, '5 2 2 1/01000': 2 },
  'caught-cheating': { '4 2 2/1/1': 1, '5 1 1/2/3 3': 3 },
  'largest-ship': { '5 5 2/1 1 2 2/3 3 3 3': 3, '5 5 2/3 3 3 3/1 1 2 2': 3, '5 5 1/2 1 1 1': 2 },
  'one-more-ship': {
    '3 5 1/1 2 3 V/1': 2,
    '5 3 1/2 1 3 H/1': 2,
    '5 5 2/1 1 3 H/4 2 1 V/1': 3,
    '5 5 2/1 1 3 V/2 4 1 H/1': 3,
  },
  solitaire: {
    '1 2 1/1/2/1 1/..': 1,
    '2 2 2/1 1/1 1/1 1/../..': 1,
    '1 3 1/2/2/1 1 0/.<.': 1,
    '1 3 1/1/1/1 0 0/..#': 1,
    '3 3 2/2 1/2 0 1/1 1 1/o../.../o..': 1,
  },
  equation: { '1+2=3': 1, 'x+x=2': 1, 'x=1+2': 1 },
};

async function holdCheckerToCore(id, verdictOf, tests, small) {
  for (const { input, answer } of tests) assert.equal(verdictOf(input, answer, answer), 'OK');

  const random = seededRandom(1);
  const guess = GUESSES[id.split(':')[0]];
  const seen = new Set();
  for (let round = 0; round < (guess ? 3 : 1) * ROUNDS; round++) {
    const chosen = random.pick(small);
    const { input, answer } = chosen;
    const isGuess = round >= ROUNDS;
    const other = isGuess ? guess(chosen, random, small) : random.pick(small).answer;
    const mutable = isGuess ? other : answer;
    const output = random.below(isGuess ? 2 : 8) === 0 ? other : mutated(mutable, random);
    const { verdict } = await sb.check(id, input, output);
    assert.equal(verdictOf(input, output, answer), verdict, show(input, output));
    seen.add(verdict);
    if (output === other && verdict === 'OK' && other.trim() !== answer.trim()) seen.add('other');
    // Only a checker of the problem's own knows which well-formed answers are wrong.
    if (guess && round % 4 === 0) {
      const expected = verdict === 'OK' ? 'OK' : 'FAIL';
      assert.equal(verdictOf(input, answer, output), expected, show(input, output));
    }
  }
  assert.deepEqual([...seen].sort(), ['OK', 'PE', 'WA', ...(guess ? ['other'] : [])]);

  const { input, answer } = small[0];
  for (const bad of ['?', `${answer}?`]) assert.equal(verdictOf(input, answer, bad), 'FAIL');
  if (guess) assert.equal(verdictOf('?', answer, answer), 'FAIL');
}

function holdValidatorToCore(id, validator, tests, small) {
  const isValid = (input) => {
    const { status, stdout, stderr } = validator([], { input });
    assert.match(`${status} ${stdout}${stderr}`, /^(0 |3 FAIL Line \d+: .+\n)$/);
    return status === 0;
  };
  const agreed = (input) => {
    const { status, stderr } = seabattle(['validate', id, '--protocol', 'icpc'], { input });
    assert.equal(isValid(input) ? 42 : 43, status, `${show(input).slice(0, 2000)} ${stderr}`);
    return status === 42;
  };
  for (const { input } of tests) assert.ok(isValid(input));

  const [make, ...limits] = LIMITS[id];
  assert.ok(agreed(make(...limits)));
  for (const [at, limit] of limits.entries()) {
    assert.ok(!agreed(make(...limits.with(at, limit + 1))), `limit ${at}`);
    for (const low of [0, 1]) agreed(make(...limits.with(at, low)));
  }

  for (const [lines, line] of Object.entries(BROKEN_PROMISES[id] ?? {})) {
    const input = `${lines.replaceAll('/', '\n')}\n`;
    assert.ok(!agreed(input), lines);
    assert.match(validator([], { input }).stderr, new RegExp(`Line ${line}:`), lines);
  }

  const random = seededRandom(2);
  const results = times(ROUNDS, () => agreed(mutated(random.pick(small).input, random)));
  assert.equal(new Set(results).size, 2);
}

for (const id of [...IDS, ...VARIANTS]) {
  test(`${id}: the exported checker and validator agree with the core`, async (t) => {
    const sources = exportSources(t, id, 'polygon');
    const [checker, validator] = await Promise.all(sources.map((source) => compile(t, source)));
    const tests = await sb.tests(id);
    const small = tests.filter(({ input }) => input.length <= MAX_MUTATED_LENGTH);
    await holdCheckerToCore(id, verdictsOf(t, checker), tests, small);
    holdValidatorToCore(id, validator, tests, small);
  });
}

const FILES = { input: FIELD, right: '4\n', wrong: '5\n', garbled: '<4&>\n', info: 'kept' };
const textIn = (folder, name) => readFileSync(join(folder, name), 'utf8');

test('the ICPC protocol', async (t) => {
  const sources = exportSources(t, 'last-boat', 'icpc');
  const [checker, validator] = await Promise.all(sources.map((source) => compile(t, source)));
  const cwd = folderWith(t, { ...FILES, 'feedback/empty': '' });
  for (const [words, output, status, message] of [
    ['input right feedback/', 'right', 42, /^ok /],
    ['input right feedback', 'wrong', 43, /^wrong answer .*"4", not "5"/],
    ['input right feedback float_tolerance 1e-6 -x', 'garbled', 43, /^wrong output format /],
    ['input garbled feedback', 'right', 3, /^FAIL The jury's answer is bad/],
    ['missing right feedback', 'right', 3, /^FAIL Cannot open missing/],
  ]) {
    assert.equal(checker(words.split(' '), { cwd, input: FILES[output] }).status, status, words);
    assert.match(textIn(cwd, 'feedback/judgemessage.txt'), message);
  }
  for (const words of ['input right', 'input right missing']) {
    assert.equal(checker(words.split(' '), { cwd, input: FILES.right }).status, 3, words);
  }

  assert.equal(validator(['--any', 'flag'], { input: FIELD }).status, 42);
  const { status, stderr } = validator([], { input: '2 3\n...\n.x.\n' });
  assert.deepEqual([status, stderr], [43, 'Line 3: Character 2 should be one of ".*", not "x".\n']);
});

test('testlib’s and ejudge’s protocols', async (t) => {
  const [source, validatorSource] = exportSources(t, 'last-boat', 'polygon');
  const asEjudge = ['-DEJUDGE', '-std=gnu++11'];
  const [testlib, ejudge, validator] = await Promise.all([
    compile(t, source),
    compile(t, source, asEjudge),
    compile(t, validatorSource, asEjudge),
  ]);
  const cwd = folderWith(t, FILES);
  const run = (checker, words) => checker(words.split(' '), { cwd }).status;
  for (const [words, ...statuses] of [
    ['input right right', 0, 0],
    ['--testset tests input --group=1 right right --group 2', 0, 0],
    ['input wrong right', 1, 5],
    ['input garbled right', 2, 4],
    ['input missing right', 2, 4],
    ['input missing garbled', 3, 6],
    ['input right missing', 3, 6],
    ['input --typo right', 3, 6],
    ['input right', 3, 6],
  ]) {
    assert.deepEqual([run(testlib, words), run(ejudge, words)], statuses, words);
  }

  assert.equal(run(testlib, 'input wrong right report'), 1);
  assert.equal(textIn(cwd, 'report'), 'Token 1 should be "4", not "5".\n');
  assert.equal(run(testlib, 'input garbled right report -APPES'), 2);
  assert.match(
    textIn(cwd, 'report'),
    /^<\?xml .*\?><result outcome = "presentation-error">[^<&]*"&#60;4&#38;&#62;"\.<\/result>\n$/,
  );
  assert.equal(run(ejudge, 'input wrong right info folder work'), 5);
  assert.deepEqual([textIn(cwd, 'info'), existsSync(join(cwd, 'folder'))], ['kept', false]);

  assert.equal(validator(['--testset', 'tests'], { input: FIELD }).status, 0);
  assert.equal(validator([], { input: `${FIELD}\n` }).status, 6);
});
