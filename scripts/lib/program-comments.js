// The comments of the starters and the models, which the page shows in its own language.

/** @typedef {Record<string, Record<string, string>>} Translations By English text, then language. */

const STRINGS = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;

/** @param {string} fileName */
const markerOf = (fileName) => (fileName.endsWith('.py') ? '#' : '//');

/**
 * Replaces the text of each comment. Whole-line comments in a row are one text, joined with `\n`.
 * @param {string} fileName
 * @param {string} source
 * @param {(text: string) => string} replace
 */
function replaceComments(fileName, source, replace) {
  const marker = markerOf(fileName);
  const wholeLines = `^( *)${marker}.*(?:\n *${marker}.*)*`;
  const pieces = new RegExp(`${wholeLines}|${STRINGS}|${marker}.*`, 'gm');
  return source.replace(pieces, (piece, indent = '') => {
    if (!piece.trimStart().startsWith(marker)) return piece;
    const text = piece.replace(new RegExp(`^ *${marker} ?`, 'gm'), '');
    const lines = replace(text).split('\n');
    return lines.map((line) => `${indent}${marker} ${line}`.trimEnd()).join('\n');
  });
}

/**
 * @param {string} fileName
 * @param {string} source
 * @param {Translations} translations
 * @param {string} language
 */
export const translateComments = (fileName, source, translations, language) =>
  replaceComments(fileName, source, (text) => translations[text]?.[language] ?? text);

/**
 * The program's lines, with the words of its comments left out.
 * @param {string} fileName
 * @param {string} source
 */
export const codeLines = (fileName, source) =>
  replaceComments(fileName, source, (text) => text.replace(/.+/g, '')).split('\n');

/**
 * @param {string} original
 * @param {string | undefined} text
 * @param {boolean} endsLine Whether the comment follows code on its line.
 */
function translationFault(original, text, endsLine) {
  if (!text) return 'is missing';
  if (endsLine && text.includes('\n')) return 'must be one line, as it follows code';
  // In C and C++ the comment would take in the next line.
  if (/\\\s*$/m.test(text)) return 'must not end a line with a backslash';
  if (original.startsWith('TODO:') && !text.startsWith('TODO:')) return 'must start with "TODO:"';
  return undefined;
}

/**
 * Every comment with no translation and every translation with no comment, as sentences.
 * @param {Record<string, string>} programs By file name.
 * @param {Translations} translations
 * @param {string[]} languages Those to translate into.
 */
export function findCommentFaults(programs, translations, languages) {
  const faults = new Set();
  const unused = new Set(Object.keys(translations));
  for (const [fileName, source] of Object.entries(programs)) {
    const marker = markerOf(fileName);
    const lines = codeLines(fileName, source);
    if (lines.some((line) => (marker === '#' ? /"""|'''/ : /\/\*/).test(line))) {
      faults.add(`${fileName} has a block comment; only "${marker}" comments are translated`);
    }
    const afterCode = source.split('\n').filter((line) => !line.trimStart().startsWith(marker));
    replaceComments(fileName, source, (text) => {
      unused.delete(text);
      const endsLine = afterCode.some((line) => line.endsWith(`${marker} ${text}`));
      for (const language of languages) {
        const fault = translationFault(text, translations[text]?.[language], endsLine);
        if (fault) faults.add(`${language}: the comment ${JSON.stringify(text)} ${fault}`);
      }
      return text;
    });
  }
  return [...faults, ...[...unused].map((text) => `no program has ${JSON.stringify(text)}`)];
}
