// The build's translation of comments, and its check of comments.json and steps.json.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findProgramFaults, programsIn } from '../../scripts/lib/programs.js';
import { folderWith } from './support.js';

const SOURCES = {
  'model.py': `if "#" != '#':  # Never.\n    # Halve\n    # x.\n    x //= 2\n`,
  'model.c': '#include <stdio.h>\n// Never.\nchar q = \'"\', *s = "//";\nx /= 2;  // Never.\n',
  'starter.py': '# TODO: go.\n',
};
const COMMENTS = {
  'Never.': { ru: 'Никогда, $&.' },
  'Halve\nx.': { ru: 'Делим:\nx //= 2,\nи всё.' },
  'TODO: go.': { ru: 'TODO: вперёд.' },
};
const STEPS = { answer: { py: 'x //= 2', c: 'x /= 2' } };

function problemWith(t, { sources, comments, steps } = {}) {
  const files = {
    ...SOURCES,
    ...sources,
    'comments.json': JSON.stringify({ ...COMMENTS, ...comments }),
    'steps.json': JSON.stringify({ ...STEPS, ...steps }),
  };
  const inFolder = Object.entries(files).map(([name, text]) => [`programs/${name}`, text]);
  return folderWith(t, Object.fromEntries(inFolder));
}

test('only comments are translated, and a step’s line moves with them', (t) => {
  const folder = problemWith(t);
  assert.deepEqual(findProgramFaults(folder, ['ru'], []), []);
  assert.deepEqual(programsIn(folder, 'en')['model.py'], {
    code: SOURCES['model.py'],
    stepLines: { answer: 4 },
  });
  const russian = programsIn(folder, 'ru');
  assert.deepEqual(russian['model.py'], {
    code: `if "#" != '#':  # Никогда, $&.\n    # Делим:\n    # x //= 2,\n    # и всё.\n    x //= 2\n`,
    stepLines: { answer: 5 },
  });
  assert.equal(russian['model.c'].code, SOURCES['model.c'].split('Never.').join('Никогда, $&.'));
});

for (const [changes, fault] of [
  [{ comments: { 'Never.': undefined } }, /ru: the comment "Never." is missing/],
  [{ comments: { 'Gone.': { ru: 'Нет.' } } }, /no program has "Gone."/],
  [{ comments: { 'Never.': { ru: 'Ни\nкогда.' } } }, /must be one line/],
  [{ comments: { 'Never.': { ru: 'Никогда\\' } } }, /must not end a line with a backslash/],
  [{ comments: { 'TODO: go.': { ru: 'Вперёд.' } } }, /must start with "TODO:"/],
  [{ sources: { 'starter.c': '/* Old. */\n' } }, /starter.c has a block comment/],
  [{ steps: { answer: undefined } }, /"answer" is missing/],
  [{ steps: { typo: STEPS.answer } }, /"typo" is no message of the core/],
  [{ steps: { step: { py: 'Halve', c: 'char' } } }, /"step" matches 0 lines of model.py/],
  [{ steps: { step: { py: 'if', c: ';' } } }, /"step" matches 2 lines of model.c/],
  [{ steps: { step: { py: 'if' } } }, /"step" matches 0 lines of model.c/],
]) {
  test(`the check finds: ${fault.source}`, (t) => {
    const faults = findProgramFaults(problemWith(t, changes), ['ru'], ['step']);
    assert.equal(faults.length, 1, faults.join('\n'));
    assert.match(faults[0], fault);
  });
}
