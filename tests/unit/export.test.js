import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { ExportState } from '../../web/features/teacher/export-state.js';
import { zipFiles } from '../../web/lib/zip.js';

/** A form whose core answers when the test says so. */
function startForm(loadSources = async () => ({ texts: {}, files: {} })) {
  const saved = [];
  const calls = [];
  const call = () => new Promise((resolve, reject) => calls.push({ resolve, reject }));
  const save = (_zip, name) => saved.push(name);
  const form = new ExportState({ core: { call }, loadSources, save }, 'en');
  form.open('a', ['a', 'b', 'c']);
  return { form, saved, calls };
}

test('a zip holds files of any length, about the size of a piece too', async () => {
  const lengths = [0, 1, 2 ** 18 - 1, 2 ** 18, 2 ** 18 + 1, 2 ** 19];
  const entries = lengths.map((length) => ({
    path: `тест/${length}`,
    text: '0123456'.repeat(length).slice(0, length),
  }));
  const zip = await zipFiles(entries, new AbortController().signal);
  const files = Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer())));
  expect(files.map(([path, bytes]) => ({ path, text: strFromU8(bytes) }))).toEqual(entries);
});

test('zipping stops when it is told to', async () => {
  const controller = new AbortController();
  const zip = zipFiles([{ path: 'a', text: '.'.repeat(2 ** 20) }], controller.signal);
  controller.abort(new Error('stopped'));
  await expect(zip).rejects.toThrow('stopped');
});

test('a stopped job saves nothing, and does not end the next one', async () => {
  const { form, saved, calls } = startForm();
  const first = form.savePackage();
  await expect.poll(() => calls.length).toBe(1);
  form.stop();
  const second = form.savePackage();
  await expect.poll(() => calls.length).toBe(2);
  const files = [{ path: '1.in', text: '1' }];
  calls[0].resolve({ name: 'first', files });
  await first;
  expect([form.state.job, form.state.refusal]).toEqual([{ kind: 'package' }, undefined]);
  calls[1].resolve({ name: 'second', files });
  await second;
  expect([saved, form.state.job]).toEqual([['second.zip'], undefined]);
});

test('sources that do not load and a failed call each leave a reason', async () => {
  const { form, calls } = startForm(async () => undefined);
  await form.savePackage();
  expect(form.state.refusal).toEqual({ kind: 'package', reason: { key: 'not-loaded' } });
  const tests = form.saveTests('a', 'icpc');
  calls[0].reject(new Error('broken'));
  await tests;
  expect(form.state).toMatchObject({
    job: undefined,
    refusal: { kind: 'tests', reason: { code: 'internal' } },
  });
});

test('opening the form on another problem replaces one tick, and adds to a contest', () => {
  const { form } = startForm();
  form.open('b', ['a', 'b', 'c']);
  expect(form.state.choice.problems).toEqual(['b']);
  form.toggleProblem('a');
  form.open('c', ['a', 'b', 'c']);
  expect(form.state.choice.problems).toEqual(['b', 'a', 'c']);
});
