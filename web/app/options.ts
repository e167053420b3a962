// Reads the options: the element's attributes, or the parameters of a page's address.
import { familyOf, isVariantId } from '../lib/problem-id.js';
import { CODINGS } from '../services/runner/languages/index.js';
import { OPTIONAL_TABS, type Options, PACKED_OPTIONS, THEMES } from '../services/state/options.js';
import { isStockId } from '../services/texts/problem-files.js';
import { BOARD_KINDS, TABS } from './features.js';

const BOARD_IDS = BOARD_KINDS.map(({ id }) => id);
const BOARD_OPTIONS = BOARD_KINDS.flatMap(({ options }) => Object.entries(options));

/** The options that say what is on the board. */
export const WORK_OPTIONS = ['input', 'state', 'code', ...BOARD_OPTIONS.map(([name]) => name)];

export const OPTION_NAMES = [
  ...['problem', 'problems', 'lang', 'theme', 'tab', 'panels', 'readonly', 'exercise'],
  ...['coding', 'remember', 'game', 'puzzle', 'assignment', 'student', ...WORK_OPTIONS],
];

const PANELS = [
  ...['header', 'statement', 'answer', 'board', 'controls', 'text', 'program', 'guide'],
  ...BOARD_IDS,
];

const NOT_IN_ASSIGNMENT = ['play', 'puzzle', 'teacher', ...BOARD_IDS];

const TASKS = ['answer', 'program'] as const;

export type GetOption = (name: string) => string | null;

const words = (value: string | null) => value?.split(/[\s,]+/).filter(Boolean) ?? [];

/** A variant's fleet or seed may hold spaces and commas, so it runs on to the next known id. */
export function problemList(value: string | null): string[] {
  const ids: string[] = [];
  for (const [piece, word = ''] of (value ?? '').matchAll(/[\s,]*([^\s,]+)/g)) {
    const isId = isStockId(familyOf(word)) || word === 'all' || BOARD_IDS.includes(word);
    ids.push(isId || !isVariantId(ids.at(-1) ?? '') ? word : ids.pop() + piece);
  }
  return ids;
}

const isOn = (value: string | null) => value !== null && value !== 'false' && value !== '0';

function impliedTab(panels: string[], isForWriting: boolean): string | undefined {
  if (panels.length === 0) return isForWriting ? 'program' : undefined;
  if (isForWriting && panels.includes('program')) return 'program';
  const named = TABS.find((tab) => panels.includes(tab));
  // With no header there are no tabs, so a tab that is named among the panels is the one shown.
  return named && panels.includes('header') ? undefined : (named ?? 'problem');
}

export function readOptions(get: GetOption): Options {
  const named = problemList(get('problem'));
  const offered = [...new Set([...problemList(get('problems')), ...named])];
  const assignment = get('assignment') ?? undefined;
  const isUsable = (name: string) => assignment === undefined || !NOT_IN_ASSIGNMENT.includes(name);
  const boardIds = BOARD_IDS.filter(isUsable);
  const panels = words(get('panels')).filter(isUsable);
  // Only the header leads back to an assignment's list.
  if (assignment !== undefined && panels.length > 0) panels.push('header');
  const isAll = offered.length === 0 || offered.includes('all');
  const exercise = isOn(get('exercise'));
  const problem = named[0] ?? (isAll || assignment !== undefined ? undefined : offered[0]);
  // With the attribute emptied, the user has left a shared game or puzzle for their own.
  const packed = PACKED_OPTIONS.filter(({ name }) => get(name) !== null);
  const tab = get('tab') ?? (packed.find(({ name }) => get(name)) ?? packed[0])?.tab;
  const tabs = [tab, ...panels, ...(get('tab') === null ? packed.map((each) => each.tab) : [])];
  const isOffered = (id: string) =>
    panels.length > 0 ? panels.includes(id) : isAll || offered.includes(id);
  return {
    problem,
    problems: isAll ? undefined : offered,
    // A board such as the Lab would solve an exercise.
    boards: exercise ? [] : boardIds.filter(isOffered),
    tab:
      boardIds.find((id) => id === problem) ??
      TABS.find((name) => name === tab && isUsable(name)) ??
      impliedTab(panels, exercise || get('code') !== null),
    namedTabs: OPTIONAL_TABS.filter((name) => tabs.includes(name)),
    hasPanelList: panels.length > 0,
    lang: get('lang') ?? undefined,
    theme: THEMES.find((theme) => theme === get('theme')) ?? 'auto',
    panels: new Set(panels.length > 0 ? panels : PANELS),
    readonly: isOn(get('readonly')),
    exercise,
    task: TASKS.find((task) => task === get('exercise')),
    coding: CODINGS.find((coding) => coding === get('coding')),
    game: get('game') || undefined,
    puzzle: get('puzzle') || undefined,
    assignment,
    student: get('student')?.trim() || undefined,
    remember: isOn(get('remember')),
  };
}

/** The first word of the options that means nothing, as `name=word`. */
export function findUnknownOption(get: GetOption): string | undefined {
  const known = Object.entries({
    panels: [...PANELS, ...OPTIONAL_TABS],
    theme: THEMES,
    tab: TABS,
    coding: CODINGS,
  });
  for (const [name, values] of [...known, ...BOARD_OPTIONS]) {
    const unknown = words(get(name)).find((word) => values?.every((value) => value !== word));
    if (unknown) return `${name}=${unknown.slice(0, 40)}`;
  }
  return undefined;
}

/** The board that a tab has of its own, if it has one. */
export const boardKindOf = (tab: string | undefined) => BOARD_KINDS.find(({ id }) => id === tab);
