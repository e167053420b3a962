// Each step of a step-through lights one line of the model.
import { expect, test } from 'vitest';
import { problemIds } from '../../scripts/lib/texts.js';
import { lineOfStep, programOf } from '../../web/features/program/problem-programs.js';
import { Translator } from '../../web/lib/translator.js';
import { LANGUAGE_IDS } from '../../web/services/runner/languages/index.js';
import { filesOf } from '../../web/services/texts/problem-files.js';
import { realCore } from './support.js';

/** The steps for each field of the samples and the small tests. */
async function tracesOf(problem) {
  const { samples } = (await realCore.call('allProblems', [])).find(({ id }) => id === problem);
  const small = (await realCore.call('tests', [problem, false])).filter(
    ({ group }) => group === 'small',
  );
  const traces = [];
  for (const { input } of [...samples, ...small]) {
    for (let part = 0, parts = 1; part < parts; part++) {
      const { solution } = await realCore.call('view', [{ problem, input, part, trace: true }]);
      parts = solution.scene.parts.length;
      traces.push(solution.scene.steps);
    }
  }
  return traces;
}

test.each(problemIds())('every step of %s has its line in every model', async (id) => {
  await filesOf(id).load();
  const traces = await tracesOf(id);
  const steps = [...new Map(traces.flat().map((step) => [step.message.key, step])).values()];
  expect(steps.length).toBeGreaterThan(1);

  for (const language of LANGUAGE_IDS) {
    const models = Translator.all.map((t) => programOf(t, id, 'model', language));
    // Only the last step may fall back to the line that prints the answer.
    const keys = new Set(
      traces.flatMap((trace) => trace.slice(0, -1)).map(({ message }) => message.key),
    );
    expect([...keys].filter((key) => !(key in models[0].stepLines))).toEqual([]);
    for (const step of steps) {
      const lit = models.map((model) => model.code.split('\n')[lineOfStep(model, step) - 1]);
      const [code, ...others] = lit.map((line) => line?.replace(/(^| {2})(#|\/\/) .*/, '').trim());
      expect(code, step.message.key).toBeTruthy();
      expect(others).toEqual([code, code]);
    }
  }
});
