// The starters and the models, as the page gets them in each language.
import { cppLanguage } from '@codemirror/lang-cpp';
import { pythonLanguage } from '@codemirror/lang-python';
import { describe, expect, test } from 'vitest';
import { problemIds } from '../../scripts/lib/texts.js';
import { programOf } from '../../web/features/program/problem-programs.js';
import { Translator } from '../../web/lib/translator.js';
import { LANGUAGE_IDS } from '../../web/services/runner/languages/index.js';
import { filesOf } from '../../web/services/texts/problem-files.js';
import { modelOf, starterOf } from '../problem-programs.js';

/** Split by the editor's grammar, which shares no code with the build's own search for comments. */
function split(language, source) {
  const { parser } = language === 'python' ? pythonLanguage : cppLanguage;
  const comments = [];
  let [code, end] = ['', 0];
  parser.parse(source).iterate({
    enter({ name, from, to }) {
      if (!name.endsWith('Comment')) return;
      comments.push(source.slice(from, to));
      code += source.slice(end, from);
      end = to;
    },
  });
  const lines = (code + source.slice(end)).split('\n').filter((line) => line.trim());
  return { lines, comments };
}

describe.each(problemIds())('%s', (id) => {
  test.each(LANGUAGE_IDS)('the %s programs differ only in their comments', async (language) => {
    await filesOf(id).load();
    for (const [name, original] of [
      ['model', modelOf(id, language)],
      ['starter', starterOf(id, language)],
    ]) {
      expect(programOf(Translator.for('en'), id, name, language).code).toBe(original);
      const english = split(language, original);
      for (const locale of ['ru', 'kk']) {
        const { code } = programOf(Translator.for(locale), id, name, language);
        const { lines, comments } = split(language, code);
        expect(lines).toEqual(english.lines);
        expect(/[а-я]/.test(comments.join()), `${locale} ${name}`).toBe(
          english.comments.length > 0,
        );
        const isEnglishSentence = (each) =>
          english.comments.includes(each) && /[a-z]+ [a-z]+ [a-z]+/.test(each);
        expect(comments.filter(isEnglishSentence)).toEqual([]);
      }
    }
  });
});
