import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import variantModels from '#variant-models';
import { findSimilar } from '../../web/features/teacher/class/similarity/similarity.js';
import { filesOf } from '../../web/services/texts/problem-files.js';
import { composePrograms } from '../../web/services/variants/variant-files.js';
import { mistakesOf, modelOf, starterOf } from '../problem-programs.js';
import { disguise, seededRandom } from './disguise.js';
import { createApp, realCore } from './support.js';

const { problems } = (await createApp()).app;
const IDS = problems.stock.map(({ id }) => id);
/** As docs/class-table.md says. */
const TOO_SHORT = {
  equation: ['model.py'],
  'two-circles': ['model.py', 'model.cpp', 'model.c'],
};
const MODEL = { isModel: true, classmates: [] };

const compare = (problem, sources) =>
  findSimilar(
    realCore,
    sources.map((source, i) => ({ student: `S${i}`, problem, ...source })),
  );
const alone = async (problem, language, code) => (await compare(problem, [{ language, code }]))[0];

async function expectDisguisesFound(id, programs) {
  const random = seededRandom(id.length);
  for (const files of Object.values(programs)) {
    for (const [file, { code }] of Object.entries(files)) {
      if (!file.startsWith('model')) continue;
      const expected = TOO_SHORT[id]?.includes(file) ? undefined : MODEL;
      expect(await alone(id, file, code), file).toEqual(expected);
      for (let round = 0; round < 4; round++) {
        const copy = disguise(code, file.endsWith('.py'), random);
        expect(copy.renamed).toBeGreaterThan(2);
        expect(await alone(id, file, copy.code), copy.code).toEqual(expected);
      }
    }
  }
}

test.each(IDS)('the models of %s are found under other names, spacing and comments', async (id) => {
  await expectDisguisesFound(id, (await filesOf(id).load()).programs);
});

test.each(Object.keys(variantModels))('so are those of a variant of %s', async (family) => {
  const id = await realCore.call('variant', [family, 'Anna']);
  await problems.load(id);
  await expectDisguisesFound(id, await composePrograms(realCore, id, variantModels[family]));
  expect(await alone(id, 'cpp', modelOf(family, 'cpp'))).toEqual(MODEL);
});

test.each(IDS)('no other program of %s is flagged', async (id) => {
  const independent = ['solutions', 'naive']
    .map((folder) => new URL(`../${folder}/${id}.py`, import.meta.url))
    .filter(existsSync)
    .map((url) => ({ language: 'python', code: readFileSync(url, 'utf8') }));
  // Each is the model with a changed operator, number or statement.
  const mistakes = mistakesOf(id).map(({ language, source }) => ({ language, code: source }));
  const barelyTouched = Object.entries({ python: 'print(0)', cpp: 'int n;', c: 'int n;' }).flatMap(
    ([language, line]) =>
      ['', '', line, line].map((added) => ({ language, code: starterOf(id, language) + added })),
  );
  const sources = [...independent, ...mistakes, ...barelyTouched];
  const found = await compare(id, sources);
  expect(sources.filter((_, i) => found[i])).toEqual([]);
});

test('classmates are matched across their personal variants', async () => {
  const ids = await Promise.all(
    ['A', 'B', 'C'].map((name) => realCore.call('variant', ['last-boat', name])),
  );
  await Promise.all(ids.map((id) => problems.load(id)));
  const code = readFileSync(new URL('../solutions/last-boat.py', import.meta.url), 'utf8');
  const codes = [code, modelOf('last-boat', 'python'), disguise(code, true, seededRandom(1)).code];
  const sources = ids.map((problem, i) => ({ problem, language: 'python', code: codes[i] }));
  expect(await compare('', sources)).toEqual([
    { isModel: false, classmates: ['S2'] },
    MODEL,
    { isModel: false, classmates: ['S0'] },
  ]);
});
