// NOTICES.txt: our licence, and those of all the software that ships with ours.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageListOf } from '../vite/bundled-packages.js';
import { emscriptenFolder } from './emscripten.js';
import { root, StepError } from './run.js';

/**
 * @typedef {{ name: string, version: string, identifier?: string, text?: string }} Package
 * @typedef {{ name: string, parts: string[], license: string, source: string, texts: string[] }} Component
 * @typedef {{ name: string, about: string, texts: (string | undefined)[] }} Entry
 */

export const NOTICES = 'NOTICES.txt';

/** @type {Record<string, string>} */
const PART_TITLES = {
  core: 'In the WebAssembly core',
  command: 'In the native command',
  python: 'In the Python runtime (the npm package pyodide, unchanged)',
  cpp: 'In the C and C++ runtime (the npm package @yowasp/clang, unchanged)',
};

/** The bundler adds helpers of its own, which it does not list. */
const BUNDLERS = ['vite', 'rolldown'];

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), 'utf8');

/**
 * @param {string} name
 * @returns {Package}
 */
function installedPackage(name) {
  const folder = join(root, 'node_modules', name);
  const { version, license } = JSON.parse(read(folder, 'package.json'));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  // Vite's file goes on with those of its own dependencies, which do not ship.
  const [text = ''] = file ? read(folder, file).split('# Licenses of bundled dependencies') : [];
  return { name, version, identifier: license, text };
}

/** @param {string} name A file in licenses/texts, or in the installed Emscripten. */
function componentText(name) {
  const [folder, ...rest] = name.split('/');
  return folder === 'emscripten'
    ? read(emscriptenFolder(), ...rest)
    : read(root, 'licenses/texts', name);
}

/**
 * A list of the software by sections, and then each distinct text once.
 * @param {[title: string, entries: Entry[]][]} sections
 */
export function formatNotices(sections) {
  /** @type {Map<string, Set<string>>} */
  const namesByText = new Map();
  /** @type {(name: string, text: string | undefined) => number} */
  const numberOf = (name, text) => {
    const body = text?.replaceAll('\r\n', '\n').replace(/^\n+/, '').trimEnd();
    if (!body) throw new StepError(`${name} ships with the build, but has no licence text.`);
    namesByText.set(body, (namesByText.get(body) ?? new Set()).add(name));
    return [...namesByText.keys()].indexOf(body) + 1;
  };
  /** @param {Entry} entry */
  const item = ({ name, about, texts }) =>
    `${name}\n    ${about} ${texts.map((text) => `[${numberOf(name, text)}]`).join(' ')}`;
  /** @param {string} title */
  const heading = (title) => ['='.repeat(32), title, '='.repeat(32)].join('\n');

  const lists = sections.flatMap(([title, entries]) => [
    heading(title),
    entries.map(item).join('\n'),
  ]);
  const texts = [...namesByText].flatMap(([text, names], index) => [
    heading(`[${index + 1}] ${[...names].join('\n    ')}`),
    text,
  ]);
  const ours = [heading('Sea Battle'), read(root, 'LICENSE').trim()];
  const guide =
    'Sea Battle ships with the software below. Each number in brackets is that of a full\n' +
    'licence text, after the lists. Each address is where the source code can be had.';
  // The byte order mark gives the encoding where a host sends none.
  return `\uFEFF${[...ours, guide, ...lists, ...texts].join('\n\n')}\n`;
}

/**
 * @param {object} contents
 * @param {string[]} contents.bundles Modes of vite.config.ts, which have been built.
 * @param {string[]} [contents.packages] Packages that ship by another way.
 * @param {string[]} [contents.runtimes]
 */
export function notices({ bundles, packages = [], runtimes = [] }) {
  /** @type {Package[]} */
  const shipped = [
    ...bundles.flatMap((mode) => JSON.parse(read(packageListOf(mode)))),
    ...[...BUNDLERS, ...packages].map(installedPackage),
  ];
  const distinct = new Map(shipped.map((item) => [`${item.name} ${item.version}`, item]));
  const libraries = [...distinct]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, { identifier = 'See', text }]) => ({ name, about: identifier, texts: [text] }));

  /** @type {{ components: Component[] }} */
  const { components } = JSON.parse(read(root, 'licenses/components.json'));
  /** @type {(part: string) => [string, Entry[]]} */
  const section = (part) => {
    const inside = components.filter(({ parts }) => parts.includes(part));
    if (inside.length === 0) throw new StepError(`licenses/components.json lacks "${part}".`);
    const entries = inside.map(({ name, license, source, texts }) => ({
      name,
      about: `${license}, ${source}`,
      texts: texts.map(componentText),
    }));
    return [PART_TITLES[part] ?? `In the ${part} runtime`, entries];
  };
  return formatNotices([
    ['In the scripts (npm packages)', libraries],
    ...['core', 'command', ...runtimes].map(section),
  ]);
}
