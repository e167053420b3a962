// The right programs whose mutants a problem's tests must catch.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../lib/run.js';
import { problemFolder } from '../lib/texts.js';

const OTHERS = join(root, 'tests/solutions');

/** @param {string} id */
export const modelFiles = (id) =>
  ['py', 'cpp'].map((extension) => join(problemFolder(id), `programs/model.${extension}`));

/**
 * Solutions by other methods, which go wrong in other ways. They may be too slow for the largest
 * tests.
 * @param {string} id
 */
export const otherSolutionFiles = (id) =>
  readdirSync(OTHERS)
    .filter((name) => name.startsWith(`${id}.`))
    .map((name) => join(OTHERS, name));
