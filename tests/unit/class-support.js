// A class table whose programs are functions, and the files to give it.
import { SNAPSHOT_FORMAT } from '../../web/app/features.js';
import { Classroom } from '../../web/features/teacher/class/classroom.js';
import { pointsText } from '../../web/features/teacher/class/table-view.js';
import { createApp, realCore } from './support.js';

const solve = async (problem, input) => (await realCore.call('solve', [problem, input, 0])).output;

/** A program's code is one of these names, and then the id of the problem that it was written for. */
const PROGRAMS = {
  right: (problem, input) => solve(problem, input).catch(() => ''),
  small: (problem, input) => (input.length < 2000 ? solve(problem, input) : '-1'),
  zero: () => '0\n',
};

export async function compile({ code }) {
  const [name, problem = 'last-boat'] = code.trim().split(' ');
  if (name === 'header') return { errors: [], log: '', browserLimit: 'header' };
  if (name === 'if') return { errors: [{ line: 1, message: 'no such program' }], log: '' };
  const run = async (input) => {
    const output = name === 'endless' ? '' : await PROGRAMS[name](problem, input);
    return { end: name === 'endless' ? 'time' : 'finished', output, log: '', milliseconds: 1 };
  };
  return { program: { run } };
}

export async function openTable({ remember = true, compile: compiler = compile } = {}) {
  const { app } = await createApp();
  app.storage.setRemember(remember);
  const services = { core: realCore, compile: compiler, snapshotFormat: SNAPSHOT_FORMAT };
  const classroom = new Classroom(app.storage, app.problems, services);
  await classroom.prepare();
  return Object.assign(classroom, { storage: app.storage });
}

export async function judged(files, options) {
  const classroom = await openTable(options);
  await classroom.add(files);
  await classroom.judgeAll();
  return classroom;
}

export const handIn = (student, programs, more = {}) =>
  new File(
    [JSON.stringify({ format: 'seabattle-progress', version: 1, student, programs, ...more })],
    'homework.json',
  );

export const claimingOk = (code) => ({ submission: { coding: 'python', code, verdict: 'OK' } });

export const boat = (student, work, more) =>
  handIn(student, { 'last-boat': typeof work === 'string' ? claimingOk(work) : work }, more);

export const shown = ({ rows }) =>
  rows.map(({ name, cells }) => [name, ...cells.map((cell) => (cell ? pointsText(cell) : ''))]);
