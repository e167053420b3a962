// A problem's `programs` folder: the starters, the models, comments.json and steps.json.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { codeLines, findCommentFaults, translateComments } from './program-comments.js';

/** @typedef {Record<string, Record<string, string>>} Steps By message code, then file extension. */

/** @param {string} problemFolder */
function readPrograms(problemFolder) {
  const folder = join(problemFolder, 'programs');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const read = (/** @type {string} */ name) => readFileSync(join(folder, name), 'utf8');
  const json = (/** @type {string} */ name) => (names.includes(name) ? JSON.parse(read(name)) : {});
  const programs = names.filter((name) => /^(model|starter)\./.test(name));
  return {
    sources: Object.fromEntries(programs.map((name) => [name, read(name)])),
    /** @type {import('./program-comments.js').Translations} */
    translations: json('comments.json'),
    /** @type {Steps} */
    steps: json('steps.json'),
  };
}

/**
 * For each step, the lines of a model that hold its piece of code, counted from 1.
 * @param {string} fileName
 * @param {string} source
 * @param {Steps} steps
 * @returns {[code: string, lines: number[]][]}
 */
function linesOfSteps(fileName, source, steps) {
  if (!fileName.startsWith('model.')) return [];
  const lines = codeLines(fileName, source);
  return Object.entries(steps).map(([code, pieces]) => {
    const piece = pieces[extname(fileName).slice(1)];
    return [code, lines.flatMap((line, i) => (piece && line.includes(piece) ? i + 1 : []))];
  });
}

/**
 * The programs by file name, with their comments in one language. A translation may take more
 * lines than its original, so the steps' lines are found in each language.
 * @param {string} problemFolder
 * @param {string} language
 */
export function programsIn(problemFolder, language) {
  const { sources, translations, steps } = readPrograms(problemFolder);
  const entries = Object.entries(sources).map(([fileName, source]) => {
    const code = translateComments(fileName, source, translations, language);
    const stepLines = linesOfSteps(fileName, code, steps).map(([step, [line]]) => [step, line]);
    return [fileName, { code, stepLines: Object.fromEntries(stepLines) }];
  });
  return Object.fromEntries(entries);
}

/**
 * Every gap in comments.json, as a sentence.
 * @param {string} folder A problem's or a family's.
 * @param {string[]} languages Those to translate into.
 */
export function findTranslationFaults(folder, languages) {
  const { sources, translations } = readPrograms(folder);
  return findCommentFaults(sources, translations, languages).map(
    (each) => `comments.json: ${each}`,
  );
}

/**
 * Every gap in comments.json and steps.json, as a sentence.
 * @param {string} problemFolder
 * @param {string[]} languages Those to translate into.
 * @param {string[]} messageCodes All that the core has.
 */
export function findProgramFaults(problemFolder, languages, messageCodes) {
  const { sources, steps } = readPrograms(problemFolder);
  const stepFaults = [
    ...(steps.answer ? [] : ['"answer" is missing']),
    ...Object.keys(steps)
      .filter((code) => code !== 'answer' && !messageCodes.includes(code))
      .map((code) => `"${code}" is no message of the core`),
    ...Object.entries(sources).flatMap(([fileName, source]) =>
      linesOfSteps(fileName, source, steps)
        .filter(([, lines]) => lines.length !== 1)
        .map(([code, { length }]) => `"${code}" matches ${length} lines of ${fileName}, not one`),
    ),
  ];
  return [
    ...findTranslationFaults(problemFolder, languages),
    ...stepFaults.map((each) => `steps.json: ${each}`),
  ];
}
