// Reads the packages that the command writes, as an importer would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, python, seabattle } from './support.js';

/** For checkers and validators. Tests that use the same flags share ccache's results. */
export const STRICT = ['-Wall', '-Wextra', '-Wpedantic', '-Werror'];

/** Every file below a folder, by its path from there. */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

export function exported(t, id, format, ...options) {
  const folder = join(folderWith(t), 'problem');
  const run = seabattle(['package', id, folder, '--format', format, ...options]);
  assert.equal(run.status, 0, run.stderr);
  return { ...run, folder, files: filesIn(folder) };
}

const PYTHON = python();
const XML_TO_JSON = `
import json, sys, xml.etree.ElementTree as tree
print(json.dumps([
    {"tag": node.tag, "text": node.text, **node.attrib} for node in tree.parse(sys.stdin.buffer).iter()
]))`;

/** A function from a tag to its elements. The parser is Expat, as in ejudge. */
export function parseXml(input) {
  const elements = JSON.parse(execFileSync(PYTHON, ['-c', XML_TO_JSON], { input }));
  return (tag) => elements.filter((element) => !tag || element.tag === tag);
}

/** In the order of their names. */
export const icpcTests = (files) =>
  Object.keys(files)
    .filter((path) => /^data\/(sample|secret)\/.*\.in$/.test(path))
    .map((path) => ({ path, input: files[path], answer: files[path.replace(/in$/, 'ans')] }));

export function polygonTests(files, find) {
  const [input, answer] = ['input', 'answer'].map((kind) => find(`${kind}-path-pattern`)[0].text);
  return find('test').map((test, i) => {
    const textAt = (pattern) => files[pattern.replace('%02d', String(i + 1).padStart(2, '0'))];
    return { ...test, input: textAt(input), answer: textAt(answer) };
  });
}
