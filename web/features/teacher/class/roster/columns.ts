// Guesses what a roster's columns hold. The teacher sees the guess, and can correct it.
import { nameWords, participantNumber } from './names.js';
import type { ColumnRole } from './roster.js';

const headingKey = (heading: string) => nameWords(heading).join('');
const headings = (list: string) => new Set(list.split(',').map(headingKey));

const FULL_NAME = headings(
  `full name, student, student name, pupil, first name / last name, first name / surname,
  ФИО, ФИ, полное имя, фамилия имя, имя фамилия, фамилия и имя, фамилия имя отчество, ученик,
  учащийся, обучающийся, студент, ФИО ученика, ФИО учащегося, ФИО студента, ФИО обучающегося,
  аты-жөні, толық аты, толық аты-жөні, ТАӘ, оқушы, оқушының аты-жөні`,
);
const NAME_PART = headings(
  `name, first name, given name, last name, surname, family name, middle name, patronymic,
  имя, фамилия, отчество, аты, есімі, тегі, әкесінің аты`,
);
const ID = headings(
  `ID, ID number, student ID, student number, user ID, identifier, индивидуальный номер,
  идентификатор, идентификационный номер, ИД, ИИН, номер зачётки, номер зачётной книжки,
  жеке нөмір, жеке нөмірі, ЖСН`,
);
const LOGIN = headings('username, login, логин, имя пользователя, пайдаланушы аты');
const EMAIL = headings(
  `email, email address, mail, почта, электронная почта, эл. почта, адрес электронной почты,
  пошта, электрондық пошта, электрондық пошта мекенжайы`,
);

/** A surname, a first name and a patronymic. */
const MOST_NAME_COLUMNS = 3;

export const isEmail = (text: string) => /^[\p{L}\p{N}_][^\s@,;]*@[^\s@,;]+$/u.test(text);

export const isHeading = (cell: string) =>
  [FULL_NAME, NAME_PART, ID, LOGIN, EMAIL].some((known) => known.has(headingKey(cell)));

interface Column {
  heading: string;
  /** Those that are not empty. */
  cells: string[];
}

const mostly = ({ cells }: Column, passes: (cell: string) => unknown) =>
  cells.filter(passes).length * 2 > cells.length;

const isVaried = ({ cells }: Column) => new Set(cells).size * 2 > cells.length;

/** Row numbers and marks are short, and a class such as 10A is not varied. */
const looksLikeIds = (column: Column) =>
  isVaried(column) && mostly(column, (cell) => /^(?=.*\d)[\p{L}\p{N}_/-]{3,}$/u.test(cell));

function nameColumnsByContent(columns: Column[]): Column[] {
  const named = columns.filter((column) => mostly(column, (cell) => /^\p{L}[^\d@]+$/u.test(cell)));
  const [first] = named;
  if (first && mostly(first, (cell) => /\s/.test(cell))) return [first];
  return named.filter((column) => column === first || isVaried(column)).slice(0, MOST_NAME_COLUMNS);
}

export function guessColumns(header: string[] | undefined, rows: string[][], width: number) {
  const columns: Column[] = Array.from({ length: width }, (_, index) => ({
    heading: headingKey(header?.[index] ?? ''),
    cells: rows.map((row) => row[index] ?? '').filter(Boolean),
  }));
  const roles = new Map<Column, ColumnRole>();
  const free = () => columns.filter((column) => column.cells.length > 0 && !roles.has(column));
  const under = (known: Set<string>) => free().filter(({ heading }) => known.has(heading));
  const give = (role: ColumnRole, chosen: Column[], most = 1) => {
    for (const column of chosen.slice(0, most)) roles.set(column, role);
    return chosen.length > 0;
  };
  const holding = (passes: (cell: string) => unknown) =>
    free().filter((column) => mostly(column, passes));

  const isWorksheet = give('participant', holding(participantNumber));
  give('email', [...under(EMAIL), ...holding(isEmail)]);
  const hasNames =
    give('name', under(FULL_NAME)) || give('name', under(NAME_PART), MOST_NAME_COLUMNS);
  const guessedIds = header?.some(isHeading) ? [] : free().filter(looksLikeIds);
  give('id', [...under(ID), ...under(LOGIN), ...guessedIds]);
  // A worksheet for blind marking has no names.
  if (!hasNames && !isWorksheet) give('name', nameColumnsByContent(free()), MOST_NAME_COLUMNS);
  return columns.map((column) => roles.get(column) ?? 'unused');
}
