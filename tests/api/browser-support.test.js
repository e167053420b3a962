// The page uses no CSS, built-in or web API that its oldest browsers lack, by MDN's data.
// Newer JavaScript syntax needs no check, as Vite lowers it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { OLDEST_BROWSERS } from '../../scripts/lib/browsers.js';
import { root } from '../../scripts/lib/run.js';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);

/** MDN's entry for a member of an interface, or for a global. */
function featureOf(owner, name) {
  if (!owner) return own(api, name) ?? own(api.Window, name) ?? own(javascript.builtins, name);
  const builtin = owner.replace(/^Readonly|Constructor$/, '');
  const holder =
    own(api, owner) ?? own(javascript.builtins, builtin) ?? javascript.builtins.Intl[builtin];
  return own(holder, name) ?? own(holder, `${name}_static`);
}

const isAtMost = (version, oldest) =>
  /\d/.test(version) &&
  version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;

function browsersLacking({ __compat: { support } }) {
  const has = ([browser, oldest]) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added, flags, prefix, alternative_name }) =>
          !flags && !prefix && !alternative_name && isAtMost(String(version_added), oldest),
      );
  return Object.entries(OLDEST_BROWSERS)
    .filter((entry) => !has(entry))
    .map(([browser]) => browser);
}

/** Each use of a feature that some browser lacks, as "Owner.name in file: browsers". */
function tooNew(files, options, host) {
  const program = ts.createProgram(files, options, host);
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));
  // MDN lists a mixin's members under each interface that includes it.
  const ownersOf = (type) => {
    const declared = type.symbol && checker.getDeclaredTypeOfSymbol(type.symbol);
    const bases = declared?.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
    const parts = type.isUnionOrIntersection() ? type.types : bases;
    return [type.symbol?.name ?? [], parts.flatMap(ownersOf)].flat();
  };

  const found = new Set();
  const visit = (node) => {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    ts.forEachChild(node, visit);
    if (!ts.isIdentifier(node) || !isBuiltIn(checker.getSymbolAtLocation(node))) return;
    const { parent, text } = node;
    const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
    const receiver =
      isMember && checker.getApparentType(checker.getTypeAtLocation(parent.expression));
    // A static member's receiver has no type name, and is known by its own.
    const owners = receiver ? [...ownersOf(receiver), parent.expression.getText()] : [''];
    const owner = owners.find((name) => featureOf(name, text));
    const name = owner ? `${owner}.${text}` : text;
    const lacking = owner === undefined ? [] : browsersLacking(featureOf(owner, text));
    if (lacking.length === 0) return;
    found.add(`${name} in ${relative(root, node.getSourceFile().fileName)}: ${lacking}`);
  };
  for (const file of files) visit(program.getSourceFile(file));
  return [...found];
}

/** MDN's entries by name, from all depths of a tree. The shallowest wins. */
function flatten(tree) {
  const children = Object.entries(tree).filter(([name]) => name !== '__compat');
  const entries = children.filter(([, feature]) => feature.__compat);
  return Object.assign(
    {},
    ...children.map(([, child]) => flatten(child)),
    Object.fromEntries(entries),
  );
}

/** The same for a style sheet, as "name: browsers". */
function tooNewStyles(sheet) {
  const text = sheet.replace(/\/\*.*?\*\/|"[^"]*"/gs, '');
  const namesIn = (part, pattern) => [...part.matchAll(pattern)].map(([, name]) => name);
  const types = flatten(css.types);
  const used = [];
  const use = (names, features, label) =>
    used.push(...names.map((name) => [label(name), own(features, name)]));
  for (const head of namesIn(text, /([^{};]+)\{/g)) {
    use(namesIn(head, /@([\w-]+)/g), css['at-rules'], (name) => `@${name}`);
    use(namesIn(head, /\(([\w-]+):/g), css['at-rules'].media, (name) => `(${name})`);
    use(namesIn(head, /:([\w-]+)/g), css.selectors, (name) => `:${name}`);
    if (head.includes('&')) used.push(['&', css.selectors.nesting]);
  }
  for (const [, property, value] of text.matchAll(/([\w-]+):([^{};]+);/g)) {
    const keywords = own(css.properties, property);
    const fallbacks = ['-webkit-', '@supports (', '@supports not ('].map(
      (start) => `${start}${property}:`,
    );
    if (property.startsWith('-webkit-') || fallbacks.some((part) => text.includes(part))) continue;
    used.push([property, keywords]);
    use(namesIn(value, /([\w-]+)/g), keywords, (name) => `${property}: ${name}`);
    use(namesIn(value, /([\w-]+)\(/g), types, (name) => `${name}()`);
    use(namesIn(value, /\d([a-z]+)\b/g), css.types.length, (name) => `1${name}`);
  }
  const found = used.flatMap(([name, feature]) => {
    const lacking = feature ? browsersLacking(feature) : [];
    return lacking.length > 0 ? `${name}: ${lacking}` : [];
  });
  return [...new Set(found)];
}

const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);

test('the scripts use nothing that the oldest browsers lack', () => {
  const files = fileNames.filter((file) => /^(web|wasm)\/.*\.ts$/.test(relative(root, file)));
  assert.deepEqual(tooNew(files, options), []);
});

test('the check finds a global, a method, a static method and a built-in that are too new', () => {
  const file = join(root, 'sample.ts');
  const sample = `
    requestIdleCallback(() => structuredClone([1].at(0)));
    document.createElement('div').showPopover();
    AbortSignal.any([]);
    [1].toSorted();
    Promise.withResolvers();`;
  const settings = { lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'], types: [] };
  const host = ts.createCompilerHost(settings);
  host.readFile = (path) => (path === file ? sample : ts.sys.readFile(path));
  assert.deepEqual(tooNew([file], settings, host), [
    'requestIdleCallback in sample.ts: safari',
    'HTMLElement.showPopover in sample.ts: chrome,firefox,safari',
    'AbortSignal.any in sample.ts: chrome,firefox,safari',
    'Array.toSorted in sample.ts: chrome',
    'PromiseConstructor.withResolvers in sample.ts: chrome,firefox,safari',
  ]);
});

test('the styles use nothing that the oldest browsers lack', () => {
  const found = readdirSync(join(root, 'web'), { recursive: true })
    .filter((file) => file.endsWith('.css'))
    .flatMap((file) =>
      tooNewStyles(readFileSync(join(root, 'web', file), 'utf8')).map((use) => `${file}: ${use}`),
    );
  assert.deepEqual(found, []);
});

test('the check finds a selector, a rule, a property, a value and a unit that are too new', () => {
  const sample = `
    @scope (a) { a:has(b):hover { & b { color: color-mix(in srgb, red, blue); } } }
    a { field-sizing: content; grid-template-rows: subgrid; height: calc(1lh + 1em); }`;
  assert.deepEqual(
    tooNewStyles(sample).map((use) => use.replace(/: [\w,]+$/, '')),
    [
      '@scope',
      ':has',
      '&',
      'color-mix()',
      'field-sizing',
      'field-sizing: content',
      'grid-template-rows: subgrid',
      '1lh',
    ],
  );
});
