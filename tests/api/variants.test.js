// Variants through the package and the command, and every family's texts and programs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { createSeaBattle } from 'seabattle';
import { root } from '../../scripts/lib/run.js';
import { familyFolder, familyIds, LANGUAGES, textsIn } from '../../scripts/lib/texts.js';
import { EXTENSIONS, modelOf } from '../problem-programs.js';
import { commandFor, judge } from './judged-programs.js';
import { callsOn, startCore } from './raw-core.js';
import { folderWith, seabattle } from './support.js';

const sb = await createSeaBattle();
const call = callsOn(await startCore());

function programOf(id, name, language) {
  const fileName = `${name}.${EXTENSIONS[language]}`;
  const path = join(familyFolder(id.split(':')[0]), 'programs', fileName);
  return call('variantProgram', id, fileName, readFileSync(path, 'utf8'));
}

test('a class keeps its variants: the same seed always draws the same one', async () => {
  const drawn = await Promise.all(familyIds().map((id) => sb.variant(id, { seed: 'Аня' })));
  assert.deepEqual(drawn, [
    'last-boat:ship=ooxx_xxxo_xxoo',
    'l-ships:fleet=4-xxxx_xooo-L5-xxx_oxo_oxo',
    'hardest-fleet:fleet=4-4-3-3-2-2-2-2-1-1-1-1:size=12x11',
    'classic-fleet:fleet=3-3-3-2-2-1-1-1:size=12x10',
  ]);
});

test('a seed is a number or a text, and is random by default', async () => {
  const draw = (seed) => sb.variant('last-boat', { seed });
  assert.equal(await draw(12), await draw('12'));
  assert.equal(await draw(12n), await draw('12'));
  const unseeded = await Promise.all(Array.from({ length: 9 }, () => sb.variant('last-boat')));
  assert.ok(new Set(unseeded).size > 1);
  for (const seed of [null, {}, Number.NaN]) {
    await assert.rejects(draw(seed), { code: 'bad-argument' });
  }
  await assert.rejects(draw(' '), { code: 'bad-variant' });
  assert.equal(await sb.variant('referee:seed=old', { seed: 'a:b' }), 'referee:seed=a~3Ab');
  await assert.rejects(sb.variant('boat', { seed: 1 }), { code: 'unknown-problem' });
});

test('the package and the command solve, check and refuse a variant', async (t) => {
  const [id, input] = ['last-boat:touching=none:ship=L3', '2 4\n*...\n....\n'];
  assert.equal((await sb.solve(id, input)).output, '4\n');
  assert.equal((await sb.check(id, input, '6')).verdict, 'WA');
  assert.equal(seabattle(['solve', id], { input }).stdout, '4\n');
  assert.equal(seabattle(['validate', id], { input }).status, 0);
  const cwd = folderWith(t, { in: input, right: '4', wrong: '6' });
  assert.equal(seabattle(['check', id, 'in', 'right'], { cwd }).status, 0);
  assert.equal(seabattle(['check', id, 'in', 'wrong'], { cwd }).status, 1);

  const impossible = 'last-boat:ship=5:size=4x4';
  await assert.rejects(sb.tests(impossible), { code: 'impossible' });
  assert.match(seabattle(['solve', impossible], { input }).stderr, /fits in no field of up to 4×4/);
});

test('a form and its id give each other back', () => {
  const id = 'last-boat:ship=xxx_oxo:touching=any:size=8x12:seed=a~20b';
  const form = call('variantForm', id);
  assert.deepEqual([form.fleet, form.seed], ['###/.#.', 'a b']);
  assert.equal(call('makeVariant', form), id);
  for (const rows of [0, 1.5, Number.NaN]) {
    assert.throws(() => call('makeVariant', { ...form, rows }), { code: 'bad-variant' });
  }
  assert.throws(() => call('makeVariant', { ...form, rows: 2 ** 32 + 8 }), { code: 'too-large' });
});

test('every family is listed', () => {
  assert.deepEqual(call('families').sort(), familyIds().sort());
});

for (const family of familyIds()) {
  const ids = await Promise.all([1, 2, 3, 4, 5, 6].map((seed) => sb.variant(family, { seed })));
  // One variant for each touching rule that is drawn, as the programs differ most by that.
  const byTouching = new Map(ids.map((id) => [call('variantForm', id).touching, id]));

  describe(`variants of ${family}`, { concurrency: availableParallelism() }, () => {
    test('the wasm and the command make the same tests', async (t) => {
      const id = `${ids[0]}:seed=осень`;
      const folder = folderWith(t);
      assert.equal(seabattle(['tests', id, folder]).status, 0);
      for (const [i, { input, answer }] of (await sb.tests(id)).entries()) {
        const path = join(folder, String(i + 1).padStart(2, '0'));
        assert.equal(readFileSync(path, 'utf8'), input);
        assert.equal(readFileSync(`${path}.a`, 'utf8'), answer);
      }
    });

    for (const language of LANGUAGES) {
      test(`the ${language} statement is whole, and shows the ships`, () => {
        const templates = textsIn([join(root, 'core')], language);
        for (const id of ids) {
          const texts = call('problemTexts', `${id}:seed=hidden`, templates);
          assert.equal(Object.keys(texts).length, 8);
          assert.match(texts.statement, /^\[ships:( (\d+×)?[#./]+)+\]$/m);
          for (const [key, text] of Object.entries(texts)) {
            assert.match(text, /^[^{}]+$/, `${id}, ${key}`);
            assert.equal(text.includes('hidden'), key === 'subtitle');
          }
        }
      });
    }

    for (const id of byTouching.values()) {
      for (const language of ['python', 'cpp']) {
        test(`the ${language} model of ${id} is accepted`, async (t) => {
          const command = await commandFor(t, language, programOf(id, 'model', language));
          const { status, verdicts, log } = await judge(id, command);
          assert.deepEqual([status, verdicts], [0, ['OK']], log);
        });
      }
    }

    test('the stock model fails', async (t) => {
      const command = await commandFor(t, 'python', modelOf(family, 'python'));
      const { status, log } = await judge(ids[0], command, ['--first-failure']);
      assert.equal(status, 1, log);
      assert.doesNotMatch(log, /^seed-/m, 'Only a random input after the set caught it.');
    });

    for (const language of Object.keys(EXTENSIONS)) {
      test(`the ${language} starter never crashes and passes no test`, async (t) => {
        const command = await commandFor(t, language, programOf(ids[0], 'starter', language));
        const { verdicts, log } = await judge(ids[0], command);
        assert.match(verdicts.join(), /^(WA|PE)(,WA|,PE)?$/, log);
      });
    }
  });
}
