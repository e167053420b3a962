// Each problem's programs. A wrong solution is a model with a few edits, listed in the
// problem's mistakes.js:
//   mistake   what is wrong, in words that follow "a program that"
//   language  which model is edited
//   verdict   what the judge must say
//   common    whether so many students make it that the tricky tests alone must catch it
//   edits     pairs of a text that the model has exactly once, and what replaces it
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { problemFolder, problemIds } from '../scripts/lib/texts.js';

export const EXTENSIONS = { python: 'py', cpp: 'cpp', c: 'c' };

function read(id, name, language) {
  const folder = join(problemFolder(id), 'programs');
  return readFileSync(join(folder, `${name}.${EXTENSIONS[language]}`), 'utf8');
}

export const modelOf = (id, language) => read(id, 'model', language);
export const starterOf = (id, language) => read(id, 'starter', language);

// Loaded ahead, so that a spec can declare a test for each mistake without waiting.
const lists = new Map();
for (const id of problemIds()) {
  lists.set(id, (await import(join(problemFolder(id), 'mistakes.js'))).default);
}

/** The problem's wrong solutions, each with its whole `source`. */
export function mistakesOf(id) {
  return lists.get(id).map((entry) => {
    let source = modelOf(id, entry.language);
    for (const [from, to] of entry.edits) {
      const parts = source.split(from);
      if (parts.length !== 2) {
        throw new Error(`${id}, "${entry.mistake}": "${from}" occurs ${parts.length - 1} times.`);
      }
      source = parts.join(to);
    }
    return { ...entry, source };
  });
}
