// Fails the build when a text is missing in some language, or does not fit its English original.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { findProgramFaults, findTranslationFaults } from './programs.js';
import { root, StepError } from './run.js';

/** How many forms a plural has. A Kazakh noun does not change after a number. */
const PLURAL_FORMS = { en: 2, ru: 3, kk: 0 };

export const LANGUAGES = Object.keys(PLURAL_FORMS);

/** The texts that the list of problems shows. */
export const CARD_KEYS = ['title', 'technique'];

/** What every problem's texts must hold. */
const PROBLEM_KEYS = [
  ...CARD_KEYS,
  ...['question', 'invitation', 'statement', 'input', 'output', 'credit'],
  ...['hint-1', 'hint-2', 'hint-3', 'editorial'],
];

/** @typedef {Record<string, string>} Texts */

/**
 * @param {string} folder
 * @param {RegExp} pattern
 */
const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

/**
 * The English wording of every `MessageTemplate` in the core, by its code.
 * @param {string} checkout
 */
export function coreTemplates(checkout) {
  const literal = /"((?:[^"\\]|\\.)*)"/g;
  const declaration = /^\s*(?:inline )?constexpr MessageTemplate \w+\{([\s\S]*?")\};/gm;
  /** @type {Texts} */
  const templates = {};
  for (const file of filesIn(join(checkout, 'core'), /\.[ch]pp$/)) {
    for (const [, body = ''] of readFileSync(file, 'utf8').matchAll(declaration)) {
      const [code = '', ...pieces] = [...body.matchAll(literal)].map((match) => match[1]);
      if (code in templates)
        throw new StepError(`Two templates of the core have the code "${code}".`);
      templates[code] = pieces.join('');
    }
  }
  return templates;
}

/** @param {string} text */
const placeholders = (text) =>
  [...text.matchAll(/\{(\w+)(?::prefix)?((?:\|[^|}]*)*)\}/g)].map(([, name, forms = '']) => ({
    name,
    forms: forms.split('|').length - 1,
  }));

/** @param {string} text */
const namesIn = (text) => [...new Set(placeholders(text).map(({ name }) => name))].sort().join();

/**
 * All the texts of one language in some folders and below them.
 * @param {string[]} folders
 * @param {string} language
 */
export function textsIn(folders, language) {
  const pattern = new RegExp(`(^|/)${language}\\.json$`);
  /** @type {Texts} */
  const texts = {};
  for (const file of folders.flatMap((folder) => filesIn(folder, pattern))) {
    for (const [key, text] of Object.entries(JSON.parse(readFileSync(file, 'utf8')))) {
      if (key in texts) throw new StepError(`${relative(root, file)} repeats "${key}".`);
      texts[key] = text;
    }
  }
  return texts;
}

/** @param {string} id */
export const problemFolder = (id, checkout = root) =>
  join(checkout, 'core/problems', id.replaceAll('-', '_'));

export function problemIds(checkout = root) {
  const list = join(checkout, 'core/problems/list.def');
  return [...readFileSync(list, 'utf8').matchAll(/^PROBLEM\((\w+)\)/gm)]
    .filter(([, folder = '']) => existsSync(join(dirname(list), folder)))
    .map(([, folder = '']) => folder.replaceAll('_', '-'));
}

/** @param {string} id */
export const familyFolder = (id, checkout = root) =>
  join(checkout, 'core/variants', id.replaceAll('-', '_'));

export function familyIds(checkout = root) {
  return problemIds(checkout).filter((id) => existsSync(familyFolder(id, checkout)));
}

/** The problems that have an answer to each input: all but the interactive ones. */
export const solvableIds = () =>
  problemIds().filter(
    (id) =>
      !readFileSync(join(problemFolder(id), 'problem.cpp'), 'utf8').includes('is_interactive'),
  );

/** Every gap in the texts of a checkout, as a sentence. */
export function findTextFaults(checkout = root) {
  const folders = ['web', 'core'].map((folder) => join(checkout, folder));
  const templates = coreTemplates(checkout);
  const english = { ...templates, ...textsIn(folders, 'en') };
  const faults = problemIds(checkout)
    .flatMap((id) => PROBLEM_KEYS.map((key) => `${id}.${key}`))
    .filter((key) => !english[key])
    .map((key) => `en: "${key}" is missing`);

  for (const [language, formCount] of Object.entries(PLURAL_FORMS)) {
    const texts = language === 'en' ? english : textsIn(folders, language);
    for (const key of new Set([...Object.keys(english), ...Object.keys(texts)])) {
      const [original, text] = [english[key], texts[key]];
      const report = (/** @type {string} */ fault) => faults.push(`${language}: "${key}" ${fault}`);
      if (!text) report('is missing');
      else if (!original) report('has no English original');
      else if (namesIn(text) !== namesIn(original)) report(`must use {${namesIn(original)}}`);
      else if (placeholders(text).some(({ forms }) => forms !== 0 && forms !== formCount)) {
        report(`must have ${formCount} plural forms`);
      }
    }
  }

  const translated = LANGUAGES.filter((language) => language !== 'en');
  for (const id of problemIds(checkout)) {
    const found = findProgramFaults(
      problemFolder(id, checkout),
      translated,
      Object.keys(templates),
    );
    faults.push(...found.map((fault) => `${id}, ${fault}`));
  }
  for (const id of familyIds(checkout)) {
    const found = findTranslationFaults(familyFolder(id, checkout), translated);
    faults.push(...found.map((fault) => `the family ${id}, ${fault}`));
  }
  return faults;
}

export function checkTexts() {
  const faults = findTextFaults();
  if (faults.length > 0) throw new StepError(`The texts are incomplete:\n${faults.join('\n')}`);
}
