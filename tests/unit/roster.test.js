// A pasted roster, and the matching of works to it.
import { expect, test } from 'vitest';
import { matchRoster, NOT_IN_ROSTER } from '../../web/features/teacher/class/roster/matching.js';
import { readRoster } from '../../web/features/teacher/class/roster/read-roster.js';
import { RosterForm } from '../../web/features/teacher/class/roster/roster-form.js';
import '../../web/features/teacher/class/roster/texts.js';
import { Translator } from '../../web/lib/translator.js';
import { seededRandom } from '../api/mutated-texts.js';
import { realCore } from './support.js';

const studentsOf = (text) => readRoster(text).roster.students;
const errorsOf = (text) =>
  readRoster(text).errors.map(({ key, args }) => Translator.for('en').text(key, args));

test.each([
  ['Ann Lee\t007\ta@x.kz\nBob Kim\t008\tb@x.kz', 'Ann Lee|007|a@x.kz|'],
  ['1\tЛи\tАнна\tПетровна\t10А\t007\n2\tКим\tБорис\t\t10А\t008', 'Ли Анна Петровна|007||'],
  [
    '9 «А» класс\n\n№;ФИО;ИИН\r\n1;"Ли, Анна";050101600123\r\n;;\r\n2;Ким Борис;\r\n',
    'Ли, Анна|050101600123||',
  ],
  ['Тегі\tАты\tӘкесінің аты\tЖСН\nӘли\tНұр\tСерікұлы\t01\nКим\tЕр\t\t02', 'Әли Нұр Серікұлы|01||'],
  [
    '\ufeff"First name","Last name","Email address",Groups\nAnn,Lee,a@x.kz,A\nBob,Kim,b@x.kz,',
    'Ann Lee||a@x.kz|',
  ],
  [
    'Имя,Фамилия,"Индивидуальный номер",Отдел,"Адрес электронной почты","Итог (Значение)"\nАнна,Ли,007,,a@x.kz,-\nБорис,Ким,,,b@x.kz,100.00',
    'Анна Ли|007|a@x.kz|',
  ],
  [
    'Identifier,"Full name","Email address",Status\n"Participant 12","Ann Lee",a@x.kz,Submitted\n"Participant 13","Bob Kim",b@x.kz,No submission',
    'Ann Lee||a@x.kz|12',
  ],
  ['Идентификатор,Статус\nУчастник12,Ответы\nУчастник13,Нет ответа', 'Участник12|||12'],
  ['Vorname;Nachname;Adresse\nAnn;Lee;a@x.kz\nBob;Kim;b@x.kz', 'Ann Lee||a@x.kz|'],
  ['Ann Lee\nBob Kim\n', 'Ann Lee|||'],
])('the roster %j', (text, first) => {
  const students = studentsOf(text);
  expect(errorsOf(text)).toEqual([]);
  expect(students).toHaveLength(2);
  const { name, id, email, participantId } = students[0];
  expect([name, id, email, participantId].join('|')).toBe(first);
});

test('an error names its line and its cause, and the other lines are read', () => {
  const text = [
    'Name\t"Some\nnotes"\tID\tE-mail',
    'Ann\t\t01\ta@x.kz',
    '',
    '\t\t02\t',
    'Bob\t03',
    'Eve\t\t01\t',
    'Joe\t\t5,01E+10\t',
    'Kim\t\t=1+1\t',
    'Lee\t\t04\tlee',
    'Max\t\t1\t',
    '"Ned\t\t05\t',
    'Oli\t\t06\t',
  ].join('\n');
  expect(errorsOf(text)).toEqual([
    'Line 5 has no name.',
    'Line 6 has 2 cells, but the table has 4 columns.',
    'Lines 3 and 7 both have “01”. Each student needs their own.',
    expect.stringMatching(/^Line 8: .* rounded the ID to “5,01E\+10”/),
    'Line 9: the ID “=1+1” must start with a letter or a digit.',
    'Line 10: “lee” is not an e-mail address.',
    'Line 12 has a quotation mark that is not closed on that line.',
  ]);
  expect(studentsOf(text)).toMatchObject([{ name: 'Max', id: '1' }]);
  expect(errorsOf('Ann\n'.repeat(1001))).toEqual([expect.stringContaining('too large')]);
  expect(errorsOf('Name\tID')).toEqual(['There are no students here.']);
});

test('a correction outlasts an edit, and a file that is no text leaves the roster alone', async () => {
  const form = new RosterForm(realCore, undefined);
  await form.openFile(new File([Buffer.from('\xcb\xe8;7\n', 'latin1')], 'class.csv'));
  expect(form.roster.columns).toEqual(['name', 'unused']);
  form.setRole(1, 'id');
  form.setText(`${form.roster.text}Ким;8`);
  await form.openFile(new File(['PK\x03\x04\x14'], 'class.xlsx'));
  expect(form.state.fileRefusal).toEqual({ key: 'roster.not-text', args: { name: 'class.xlsx' } });
  expect(new RosterForm(realCore, form.roster).roster.students).toMatchObject([
    { name: 'Ли', id: '7' },
    { name: 'Ким', id: '8' },
  ]);
});

const ROSTER = studentsOf(`Identifier\tFull name\tID number
Participant 1\tИванов Пётр Ильич\t001
Participant 2\tИванов Пётр Олегович\t002
Participant 3\tҚасымова Әлия Серікқызы\t003
Participant 4\tO'Neil Ann\t004`);

const idsOf = (works, chosenKey) =>
  [...matchRoster(works, ROSTER, chosenKey).values()].map(({ student }) => student?.id);

test.each([
  [{ name: 'алия касымова' }, '003'],
  [{ name: 'Иванов П.О.' }, '002'],
  [{ name: 'Ann ONeil' }, '004'],
  [{ name: '004' }, '004'],
  [{ name: 'Петр Иванов' }, undefined],
  [{ name: 'Петр Иванов', participantId: '2' }, '002'],
  [{ name: 'Participant 3', participantId: '3', typedName: 'Ann ONeil' }, '003'],
  [{ name: 'Participant 9', participantId: '9', typedName: 'Ann ONeil' }, '004'],
  [{ name: '9-А-Әлия Қасымова', participantId: '9' }, '003'],
  [{ name: 'Red team', participantId: '1' }, undefined],
  [{ name: 'Ann ONeil', participantId: '1' }, '004'],
  [{ name: 'И П' }, undefined],
])('the work %j is of %s', (work, id) => expect(idsOf([work])).toEqual([id]));

test('two people do not share a student until the teacher says so', () => {
  const works = ['8', '9'].map((participantId) => ({ name: 'Ann ONeil', participantId }));
  const choose = (key) => (work) => (work === works[0] ? key : undefined);
  expect(idsOf(works)).toEqual([undefined, undefined]);
  expect(idsOf(works, choose(NOT_IN_ROSTER))).toEqual([undefined, '004']);
  expect(idsOf(works, choose(ROSTER[0].key))).toEqual(['001', '004']);
  expect(idsOf(works, choose('one who has left'))).toEqual([undefined, undefined]);
  expect(idsOf([{ name: 'Ann ONeil' }, { name: 'oneil ann' }])).toEqual(['004', '004']);
});

/** Each word's spellings. The oracle sees only the first, which has no special letter. */
const WORDS = [
  ['петр', 'Пётр', 'ПЕТР', 'Пе\u0308тр'],
  ['павел', 'Павел'],
  ['алия', 'Әлия', 'Алия'],
  ['алиев', 'Әлиев'],
  ['касым', 'Қасым'],
  ['нургул', 'Нұргүл'],
  ['серик', 'Серік', 'Серiк'],
  ['п', 'П.'],
  ['а', 'Ә.', 'А'],
];

/** Tries every way to pair the words of the shorter name with those of the longer. */
function naiveFits(a, b, hasWholeWord = false) {
  if (a.length > b.length) return naiveFits(b, a);
  if (a.length === 0) return hasWholeWord;
  const [word, ...rest] = a;
  return b.some((other, index) => {
    const others = b.filter((_, i) => i !== index);
    if (word === other) return naiveFits(rest, others, hasWholeWord || word.length > 1);
    return (word === other[0] || other === word[0]) && naiveFits(rest, others, hasWholeWord);
  });
}

test('matching agrees with a naive search on seeded rosters', () => {
  const outcomes = { matched: 0, ambiguous: 0, unknown: 0, contested: 0 };
  for (let seed = 1; seed <= 500; seed++) {
    const { pick } = seededRandom(seed);
    const person = (key) => {
      const words = Array.from({ length: pick([1, 2, 2, 3, 3, 4]) }, () => pick(WORDS));
      return {
        key,
        plain: words.map(([first]) => first),
        name: words.map(pick).join(pick([' ', ', '])),
      };
    };
    const [students, works] = [['a', 'b', 'c', 'd'].map(person), ['x', 'y', 'z'].map(person)];
    const fitting = (work) => students.filter(({ plain }) => naiveFits(work.plain, plain));
    const sole = (work) => (fitting(work).length === 1 ? fitting(work)[0] : undefined);
    for (const [work, { student, candidates }] of matchRoster(works, students)) {
      const isContested = works.some(
        (other) => sole(other) === sole(work) && !naiveFits(work.plain, other.plain),
      );
      expect(candidates, `seed ${seed}`).toEqual(fitting(work));
      expect(student, `seed ${seed}`).toBe(isContested ? undefined : sole(work));
      const unsettled = ['unknown', 'contested'][candidates.length] ?? 'ambiguous';
      outcomes[student ? 'matched' : unsettled]++;
    }
  }
  expect(Math.min(...Object.values(outcomes))).toBeGreaterThan(20);
});
