import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { formatNotices, notices } from '../../scripts/lib/notices.js';
import { root } from '../../scripts/lib/run.js';

const read = (path) => readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');
const site = read('dist/site/NOTICES.txt');
const { checkedFor, components } = JSON.parse(read('licenses/components.json'));

function assertHasPackage(text, name) {
  const folder = `node_modules/${name}`;
  const { version } = JSON.parse(read(`${folder}/package.json`));
  assert.ok(text.includes(`\n${name} ${version}\n`), `${name} is not listed`);
  const files = readdirSync(join(root, folder)).filter((file) => /^licen[cs]e/i.test(file));
  const hasText = files.some((file) => text.includes(read(`${folder}/${file}`).trim()));
  assert.ok(hasText, `the licence of ${name} is missing`);
}

/** The packages that the page's sources import for their code. */
function importedPackages() {
  const sources = ['web', 'wasm'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => read(`${folder}/${file}`)),
  );
  const imports = /^import (?!type )[^;]*?from '(@[\w-]+\/[\w-]+|\w[\w-]*)['/]/gm;
  return new Set([...sources.join('\n').matchAll(imports)].map(([, name]) => name));
}

for (const folder of ['site', 'package']) {
  test(`the ${folder}'s notices have our licence, and that of each imported package`, () => {
    const text = read(`dist/${folder}/NOTICES.txt`);
    assert.ok(text.includes(read('LICENSE').trim()));
    const names = importedPackages();
    assert.ok(names.has('comlink') && names.has('@codemirror/view'));
    // The last two come only through other packages.
    for (const name of [...names, 'lit-html', 'style-mod']) assertHasPackage(text, name);
    assert.match(text, /musl as a whole is licensed under/);
    assert.equal(text.includes('Mozilla Public License Version 2.0'), folder === 'site');
  });
}

test('each part of Workbox in the service worker has its licence', () => {
  const parts = [...read('dist/site/sw.js').matchAll(/workbox:([\w-]+):\d/g)];
  assert.ok(parts.length > 0);
  for (const [, part] of parts) assertHasPackage(site, `workbox-${part}`);
});

test('every component is listed, and every committed text is in full', () => {
  for (const { name } of components) assert.ok(site.includes(`\n${name}\n`), name);
  for (const file of readdirSync(join(root, 'licenses/texts'))) {
    assert.ok(site.includes(read(`licenses/texts/${file}`).trim()), file);
  }
});

test('the components were listed for the installed compilers and runtimes', () => {
  const { devDependencies } = JSON.parse(read('package.json'));
  assert.deepEqual(checkedFor, {
    emscripten: read('environment.yml').match(/emscripten=(.*)/)[1],
    pyodide: devDependencies.pyodide,
    '@yowasp/clang': devDependencies['@yowasp/clang'],
  });
});

test('a package with no text, or a runtime with no list, fails the build', () => {
  const entry = { name: 'bare 1.0.0', about: 'MIT', texts: [undefined] };
  assert.throws(() => formatNotices([['Scripts', [entry]]]), /bare 1.0.0 .* no licence text/);
  // This package has no licence file.
  assert.throws(
    () => notices({ bundles: [], packages: ['pyodide'] }),
    /pyodide .* no licence text/,
  );
  assert.throws(() => notices({ bundles: [], runtimes: ['pascal'] }), /lacks "pascal"/);
});
