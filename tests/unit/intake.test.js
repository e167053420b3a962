// The files that a teacher drops on the class table.
import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { SNAPSHOT_FORMAT } from '../../web/app/features.js';
import { faultText } from '../../web/features/teacher/class/intake/fault.js';
import { placeSource } from '../../web/features/teacher/class/intake/place-source.js';
import { readClassFiles } from '../../web/features/teacher/class/intake/read-files.js';
import { Translator } from '../../web/lib/translator.js';
import { writeArchive } from '../../web/services/progress/archive.js';
import { NO_PROGRESS } from '../../web/services/progress/problem-progress.js';
import { realCore } from './support.js';

const CODE = 'print(1)\n';
const bytes = (content) => (typeof content === 'string' ? strToU8(content) : content);
const zip = (files, options) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytes(content)])),
    options,
  );
const sourcesAt = (...paths) => Object.fromEntries(paths.map((path) => [path, CODE]));

/** As Moodle writes it: each entry's sizes come after its data. */
function streamedZip(files) {
  const parts = [];
  const writer = new Zip((_, part) => parts.push(part));
  for (const [path, content] of Object.entries(files)) {
    const entry = new ZipDeflate(path, { level: 0 });
    writer.add(entry);
    entry.push(bytes(content), true);
  }
  writer.end();
  return Buffer.concat(parts);
}

const handIn = (student, handedIn) =>
  writeArchive({
    student,
    handedIn,
    programs: { equation: { ...NO_PROGRESS, code: { python: CODE } } },
    drafts: {},
  }).text();

const read = (files, more) =>
  readClassFiles(
    Object.entries(files).map(([name, content]) => new File([content], name)),
    { core: realCore, snapshotFormat: SNAPSHOT_FORMAT, ...more },
  );

/** Each work as its name, and then its sources. */
async function students(files, more) {
  const { works, faults } = await read(files, more);
  expect(faults).toEqual([]);
  return works.map(({ name, sources }) => [name, ...sources.map(({ fileName }) => fileName)]);
}

test.each([
  ['Ann Lee_12_assignsubmission_file_/a.py', 'Ann Lee', '12', 'a.py'],
  ['Ann Lee_12_assignsubmission_file/A/main.cpp', 'Ann Lee', '12', 'A/main.cpp'],
  ['Ann Lee_12_assignsubmission_file_last_boat.py', 'Ann Lee', '12', 'last_boat.py'],
  ['Әлия Қасымова_7_assignsubmission_file/есеп.pas', 'Әлия Қасымова', '7', 'есеп.pas'],
  ['9А-Пётр Ли_8_assignsubmission_file_/a.c', '9А-Пётр Ли', '8', 'a.c'],
  ['Default group_assignsubmission_file/a.py', 'Default group', undefined, 'a.py'],
  ['Participant_123_assignsubmission_file_/a.py', 'Participant 123', '123', 'a.py'],
  ['Курс/Участник_5_assignsubmission_file/a.py', 'Участник 5', '5', 'a.py'],
])('Moodle’s %s', async (path, name, participantId, fileName) => {
  expect(await read({ 'all.zip': streamedZip({ [path]: CODE }) })).toEqual({
    works: [
      {
        name,
        participantId,
        file: `all.zip/${path}`,
        programs: {},
        sources: [{ fileName, code: CODE }],
      },
    ],
    faults: [],
  });
});

test('Moodle’s name outranks the typed one, namesakes stay apart, and a student’s zip opens', async () => {
  const { works, faults } = await read({
    'all.zip': streamedZip({
      'Ann Lee_1_assignsubmission_file/old.json': await handIn('annie', '2026-01-01T00:00:00Z'),
      'Ann Lee_1_assignsubmission_file/new.json': await handIn('annie', '2026-02-01T00:00:00Z'),
      'Ann Lee_1_assignsubmission_file/b.py': CODE,
      'Ann Lee_2_assignsubmission_file/hw.zip': zip(sourcesAt('a.py', 'a.exe', '__MACOSX/._a.py')),
      'Ann Lee_2_assignsubmission_onlinetext/onlinetext.html': '<html><body><p></p></body></html>',
    }),
  });
  expect(faults).toEqual([]);
  expect(works).toMatchObject([
    { name: 'Ann Lee', typedName: 'annie', participantId: '1', sources: [] },
    { name: 'Ann Lee', typedName: 'annie', participantId: '1', sources: [{ fileName: 'b.py' }] },
    { name: 'Ann Lee', participantId: '2', sources: [{ fileName: 'hw.zip/a.py' }] },
  ]);
});

test.each([
  [
    ['hw/Lee/a.py', 'hw/Lee/B/main.c', 'hw/Kim/a.py'],
    [
      ['Lee', 'a.py', 'B/main.c'],
      ['Kim', 'a.py'],
    ],
  ],
  [
    ['Spring/Lee_A.py', 'Spring/Kim_A.py'],
    [
      ['Lee', 'Lee_A.py'],
      ['Kim', 'Kim_A.py'],
    ],
  ],
  [['A/Lee.py', 'B/Lee.py'], [['Lee', 'A/Lee.py', 'B/Lee.py']]],
  [
    ['last-boat/Lee.py', 'last-boat/Kim.py'],
    [
      ['Lee', 'last-boat/Lee.py'],
      ['Kim', 'last-boat/Kim.py'],
    ],
  ],
  [
    ['9A/Lee/a.py', '9B/Lee/a.py'],
    [
      ['Lee', 'a.py'],
      ['Lee', 'a.py'],
    ],
  ],
  [
    ['Lee A/b.py', 'Lee B/b.py'],
    [
      ['Lee A', 'b.py'],
      ['Lee B', 'b.py'],
    ],
  ],
  [
    ['Иванов И.П/1.pas', '00123/1.pas'],
    [
      ['Иванов И П', '1.pas'],
      ['00123', '1.pas'],
    ],
  ],
  [
    ['Lee\\a.py', 'Kim\\a.py'],
    [
      ['Lee', 'a.py'],
      ['Kim', 'a.py'],
    ],
  ],
  [['a.py', 'solutions/task2.py'], [['Chen', 'a.py', 'solutions/task2.py']]],
  [['Boats.py', 'fleet.py', 'mine.py'], [['Chen', 'Boats.py', 'fleet.py', 'mine.py']]],
  [
    ['A/lee.py', 'B/kim.py'],
    [
      ['lee', 'A/lee.py'],
      ['kim', 'B/kim.py'],
    ],
  ],
])('a plain zip of %j', async (paths, expected) => {
  expect(await students({ 'Chen.zip': zip(sourcesAt(...paths)) })).toEqual(expected);
});

test('loose files are grouped by the name that is left, and join a hand-in', async () => {
  const files = sourcesAt(
    'Ли Анна - Судья.py',
    'анна_ли_2.cpp',
    'BobKim_equation.c',
    'a.py',
    'b.py',
  );
  expect(await students({ ...files, 'x.json': await handIn('Kim Bob') })).toEqual([
    ['Kim Bob', 'BobKim_equation.c'],
    ['Ли Анна', 'Ли Анна - Судья.py', 'анна_ли_2.cpp'],
    ['a.py', 'a.py'],
    ['b.py', 'b.py'],
  ]);
  const initials = sourcesAt('Lee_A.py', 'Lee_B.py');
  expect(await students(initials)).toHaveLength(1);
  expect(await students(initials, { problemIds: ['equation'] })).toHaveLength(2);
});

test.each([
  ['Ivanov', 'Ivanov_boats.py', 'ivanov_zadanie2.cpp', 'Ivanov python final (2).py'],
  ['Ли Анна', 'Ли Анна 7-Б.py', 'Ли Анна 7 класс морской бой.py', 'ДЗ Ли Анна исправлено.py'],
])('%s is one student, however the files are named', async (name, ...files) => {
  expect(await students(sourcesAt(...files))).toEqual([[name, ...files]]);
});

test('for one problem, a zip of names in lower case is a class', async () => {
  const files = { 'Spring.zip': zip(sourcesAt('lee.py', 'kim.py')) };
  expect(await students(files, { problemIds: ['equation'] })).toHaveLength(2);
});

test('sources in Windows-1251 and UTF-16, and a zip’s names in CP866, are decoded', async () => {
  const archive = Buffer.from(zip({ 'XY/a.py': CODE, 'Kim/a.py': CODE }));
  const cp866 = Buffer.from(archive.toString('latin1').replaceAll('XY/', '\x8b\xa8/'), 'latin1');
  const { works } = await read({
    'Lee.py': Buffer.from('# \xe4\xe0', 'latin1'),
    'Chen.py': Buffer.from('\ufeff# да', 'utf16le'),
    'all.zip': cp866,
  });
  expect(works.map(({ name, sources }) => [name, sources[0].code])).toEqual([
    ['Lee', '# да'],
    ['Chen', '# да'],
    ['Ли', CODE],
    ['Kim', CODE],
  ]);
});

test('a results file is judged and joins its student’s work, and a cut one says so', async () => {
  const { header, inputs } = await realCore.call('scriptInputs', ['equation']);
  const runs = inputs.map(async (input, i) => {
    const { output } = await realCore.call('solve', ['equation', input, 0]);
    return `test ${i + 1}\nexit 0\noutput ${output.length}\n${output}\n`;
  });
  const results = `${header}seconds 5\n${(await Promise.all(runs)).join('')}end results\n`;
  const submission = { coding: 'c', code: 'int main() {}', verdict: 'WA', points: 30 };
  const programs = { equation: { ...NO_PROGRESS, submission } };
  const { works, faults } = await read({
    'all.zip': zip({
      'Lee/results-equation.txt': results,
      'Lee/lee.json': await writeArchive({ student: 'Ann Lee', programs, drafts: {} }).text(),
      'Kim/results-equation.txt': results.slice(0, -30),
    }),
  });
  const equation = { code: { c: submission.code }, submission: { points: 100, outputFile: {} } };
  expect(works).toMatchObject([{ name: 'Ann Lee', programs: { equation } }]);
  expect(faults.map((fault) => faultText(Translator.for('en'), fault))).toEqual([
    expect.stringMatching(/^“all.zip\/Kim\/results-equation.txt” was not taken. .* cut short/),
  ]);
});

/** A zip of `a.py`, after a change to its entry in the directory or to its data. */
function altered(change, options) {
  const archive = Buffer.from(zip({ 'a.py': CODE.repeat(20) }, options));
  change(archive, archive.indexOf('PK\x01\x02'));
  return archive;
}

test('each bad file is named with its cause, and the rest are read', async () => {
  const good = zip(sourcesAt('a.py'));
  const bad = {
    'empty.py': ['', 'intake.empty'],
    'blank.py': [' \n', 'intake.empty'],
    'long.py': ['#'.repeat(300_000), 'intake.long-source'],
    'binary.cpp': [Uint8Array.of(127, 69, 76, 70, 2, 1, 1, 0, 0), 'intake.binary'],
    'essay.docx': [good, 'intake.unknown'],
    'work.rar': ['Rar!', 'intake.other-archive'],
    'huge.txt': [new Uint8Array(17 << 20), 'intake.huge'],
    'cut.json': [(await handIn('Ann')).slice(0, 90), 'archive.broken'],
    'cut.zip': [good.slice(0, -30), 'intake.cut-zip'],
    'litter.zip': [zip({ '.DS_Store': 'x' }), 'intake.empty-zip'],
    'locked.zip': [
      altered((z, at) => [6, at + 8].map((flags) => z.writeUInt16LE(1, flags))),
      'intake.encrypted',
      '/a.py',
    ],
    'lzma.zip': [
      altered((z, at) => [8, at + 10].map((method) => z.writeUInt16LE(14, method))),
      'intake.method',
      '/a.py',
    ],
    'spoilt.zip': [altered((z) => z.fill(255, 34, 40)), 'intake.damaged', '/a.py'],
    'one-byte.zip': [altered((z) => z.write('#', 40), { level: 0 }), 'intake.damaged', '/a.py'],
    'false-size.zip': [
      altered((z, at) => [22, at + 24].map((size) => z.writeUInt32LE(9, size))),
      'intake.damaged',
      '/a.py',
    ],
    'deep.zip': [zip({ 'b.zip': zip({ 'c.zip': good }) }), 'intake.nested', '/b.zip/c.zip'],
    'many.zip': [
      zip(sourcesAt(...Array.from({ length: 5001 }, (_, i) => `${i}.py`))),
      'intake.crowded',
    ],
  };
  const folder = 'Ann_1_assignsubmission_file';
  const text = 'Bob_2_assignsubmission_onlinetext_onlinetext.html';
  const compiled = 'Eve_3_assignsubmission_file/a.exe';
  const entries = Object.entries(bad).map(([name, [content]]) => [`${folder}/${name}`, content]);
  const rest = { [text]: '<p>print(1)</p>', [compiled]: 'MZ', [`${folder}/good.py`]: CODE };
  const { works, faults } = await read({
    'all.zip': zip({ ...Object.fromEntries(entries), ...rest }),
  });
  expect(faults).toEqual([
    ...Object.entries(bad).map(([name, [, key, inside = '']]) => ({
      key,
      name: `all.zip/${folder}/${name}${inside}`,
    })),
    { key: 'intake.online-text', name: `all.zip/${text}` },
    { key: 'intake.executable', name: `all.zip/${compiled}` },
  ]);
  for (const { key, name } of faults)
    expect(Translator.for('kk').text(key, { name })).toContain(name);
  expect(works).toMatchObject([{ name: 'Ann', sources: [{ fileName: 'good.py' }] }]);
});

test('reading reports its progress, and can be stopped', async () => {
  const files = { 'all.zip': zip(sourcesAt('Lee.py', 'Kim.py')), 'Chen.py': CODE };
  const steps = [];
  await read(files, { onProgress: (done) => steps.push(done) });
  expect(steps).toEqual([0.25, 0.5, 0.5, 1]);
  const controller = new AbortController();
  const stopped = read(files, { signal: controller.signal, onProgress: () => controller.abort() });
  await expect(stopped).rejects.toMatchObject({ name: 'AbortError' });
});

const ASSIGNED = ['last-boat', 'equation', 'classic-fleet:size=8x8', 'classic-fleet:size=9x9'];

test.each([
  [
    0,
    'last-boat.py',
    'LastBoat.cpp',
    'Lee_lastboat (2).py',
    'Последний катер.pas',
    'сонгы кайык.c',
  ],
  [0, 'a.py', 'А.py', '01.py', 'Lee_A.py', 'A/main.cpp', '9B_Lee_1.py', 'Lee B last boat.py'],
  [1, 'B.c', 'task2.py', 'taskB.py', 'Задача 2 Иванов.py', 'hw3_B.py', 'Теңдеу.py', 'A/2.py'],
  [3, 'D_classic_fleet.py', '4.py', 'Ли 2 класс 4.py', 'Задача 4 А Ли.py'],
  [-1, 'Ли 2 класс.py', 'Ли 3-Б.py'],
  [-1, 'main.py', 'Lee A.py', 'Иванов_А.py', 'В.py', 'hw2.py', 'hw_2.py', 'Lee_v2.py', '9A.py'],
  [-1, 'E.py', '0.py', 'A_2.py', 'classic-fleet.py', 'referee_A.py', 'last-boat equation.py'],
])('a source is placed at %i by names like %s', (index, ...names) => {
  for (const name of names) expect(placeSource(name, ASSIGNED), name).toBe(ASSIGNED[index]);
});

test('a single problem takes any name but another’s, and letters need an assignment', () => {
  expect(placeSource('main.py', ['equation'])).toBe('equation');
  expect(placeSource('referee.py', ['equation'])).toBeUndefined();
  expect(placeSource('a.py', ASSIGNED, false)).toBeUndefined();
  expect(placeSource('equation.py', ASSIGNED, false)).toBe('equation');
});
