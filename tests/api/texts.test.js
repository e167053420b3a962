// The check by which a missing translation fails the build.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findTextFaults } from '../../scripts/lib/texts.js';
import { folderWith } from './support.js';

const TEMPLATE =
  'constexpr MessageTemplate kCells{"cells",\n    "It has {n} "\n    "{n|cell|cells}."};\n';
const TEXTS = {
  en: { undo: 'Undo' },
  ru: { undo: 'Отменить', cells: 'В нём {n} {n|клетка|клетки|клеток}.' },
  kk: { undo: 'Болдырмау', cells: 'Онда {n} тор бар.' },
};

/** The faults of a small, complete checkout after `changes` to its texts and `files` added. */
function faultsAfter(t, changes, files = {}) {
  const texts = Object.entries(TEXTS).map(([language, complete]) => [
    `web/texts/${language}.json`,
    JSON.stringify({ ...complete, ...changes[language] }),
  ]);
  const core = { 'core/cells.cpp': TEMPLATE, 'core/problems/list.def': '' };
  return findTextFaults(folderWith(t, { ...core, ...Object.fromEntries(texts), ...files }));
}

test('complete texts have no faults', (t) => {
  assert.deepEqual(faultsAfter(t, {}), []);
});

test('a missing or empty translation, of the core or of the page', (t) => {
  assert.deepEqual(faultsAfter(t, { ru: { cells: undefined }, kk: { undo: '' } }), [
    'ru: "cells" is missing',
    'kk: "undo" is missing',
  ]);
});

test('a translation with no original', (t) => {
  assert.deepEqual(faultsAfter(t, { ru: { redo: 'Вернуть' } }), [
    'ru: "redo" has no English original',
  ]);
});

test('other placeholders, or the wrong number of plural forms', (t) => {
  assert.deepEqual(faultsAfter(t, { kk: { cells: '{count} тор' } }), ['kk: "cells" must use {n}']);
  assert.deepEqual(faultsAfter(t, { ru: { cells: '{n} {n|клетка|клетки}' } }), [
    'ru: "cells" must have 3 plural forms',
  ]);
});

test('a listed problem needs its statement, its question and its comments’ translations', (t) => {
  const files = {
    'core/problems/list.def': 'PROBLEM(new_one)\n',
    'core/problems/new_one/programs/model.py': '# Hello.\n',
    'core/problems/new_one/programs/comments.json': '{"Hello.":{"ru":"Привет."},"Gone.":{}}',
  };
  const faults = faultsAfter(t, {}, files);
  for (const fault of [
    'en: "new-one.statement" is missing',
    'en: "new-one.question" is missing',
    'new-one, comments.json: kk: the comment "Hello." is missing',
    'new-one, comments.json: no program has "Gone."',
  ]) {
    assert.ok(faults.includes(fault), fault);
  }
});

test('a problem’s own texts are checked with the rest', (t) => {
  const files = { 'core/problems/new_one/texts/en.json': '{"new-one.title":"New"}' };
  assert.deepEqual(faultsAfter(t, {}, files), [
    'ru: "new-one.title" is missing',
    'kk: "new-one.title" is missing',
  ]);
});

test('a key given twice stops the check', (t) => {
  assert.throws(() => faultsAfter(t, {}, { 'core/more.cpp': TEMPLATE }), /Two templates.*"cells"/);
  assert.throws(
    () => faultsAfter(t, {}, { 'web/more/en.json': '{"undo":"Back"}' }),
    /repeats "undo"/,
  );
});
