import * as v from 'valibot';
// Attributes of the element and parameters of the pages' addresses are the same options.

import { LAB, LAB_MODES, TOUCHING_RULES } from '../../features/lab/work.js';
import { CODINGS, type Coding } from '../runner/languages/index.js';
import { TABS, type Tab } from '../storage/snapshot.js';

export const OPTION_NAMES = [
  'problem',
  'problems',
  'lang',
  'theme',
  'input',
  'state',
  'tab',
  'panels',
  'readonly',
  'exercise',
  'mode',
  'fleet',
  'touching',
  'coding',
  'code',
  'remember',
] as const;
export type OptionName = (typeof OPTION_NAMES)[number];

export const THEMES = ['auto', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export const PANELS = [
  'header',
  'statement',
  'answer',
  'board',
  'controls',
  'text',
  'program',
  'guide',
  'lab',
] as const;
export type Panel = (typeof PANELS)[number];

const TASKS = ['answer', 'program'] as const;

export interface Options {
  /** The problem to open. */
  problem: string | undefined;
  /** The problems on offer. Nothing means all. */
  problems: string[] | undefined;
  /** The tab that the options call for. Nothing leaves it to a link or a draft. */
  tab: Tab | undefined;
  /** Whether the lab is on offer beside the problems. */
  lab: boolean;
  theme: Theme;
  panels: ReadonlySet<string>;
  readonly: boolean;
  exercise: boolean;
  /** What the exercise asks for. With nothing, an answer if an input is set, or else a program. */
  task: (typeof TASKS)[number] | undefined;
  coding: Coding | undefined;
  /** Whether programs and progress are kept in localStorage. */
  remember: boolean;
}

const words = (value: string | null) => value?.split(/[\s,]+/).filter(Boolean) ?? [];

const isOn = (value: string | null) => value !== null && value !== 'false' && value !== '0';

function impliedTab(panels: string[], isForWriting: boolean): Tab | undefined {
  if (panels.length === 0) return isForWriting ? 'program' : undefined;
  if (isForWriting && panels.includes('program')) return 'program';
  const named = TABS.find((tab) => panels.includes(tab));
  // With no header there are no tabs, so a tab that is named among the panels is the one shown.
  return named && panels.includes('header') ? undefined : (named ?? 'problem');
}

export function readOptions(get: (name: OptionName) => string | null): Options {
  const named = words(get('problem'));
  const offered = [...new Set([...words(get('problems')), ...named])];
  const panels = words(get('panels'));
  const isAll = offered.length === 0 || offered.includes('all');
  const exercise = isOn(get('exercise'));
  const problem = named[0] ?? (isAll ? undefined : offered[0]);
  const tab =
    TABS.find((name) => name === get('tab')) ??
    impliedTab(panels, exercise || get('code') !== null);
  // The lab would solve an exercise.
  const hasLab = panels.length > 0 ? panels.includes(LAB) : isAll || offered.includes(LAB);
  return {
    tab: problem === LAB ? LAB : tab,
    problem,
    lab: hasLab && !exercise,
    problems: isAll ? undefined : offered,
    theme: THEMES.find((theme) => theme === get('theme')) ?? 'auto',
    panels: new Set(panels.length > 0 ? panels : PANELS),
    readonly: isOn(get('readonly')),
    exercise,
    task: TASKS.find((task) => task === get('exercise')),
    coding: v.parse(v.fallback(v.optional(v.picklist(CODINGS)), undefined), get('coding')),
    remember: isOn(get('remember')),
  };
}

/** The first word of the options that means nothing, as `name=word`. */
export function findUnknownOption(get: (name: OptionName) => string | null): string | undefined {
  const known = {
    panels: PANELS,
    theme: THEMES,
    tab: TABS,
    coding: CODINGS,
    mode: LAB_MODES,
    touching: TOUCHING_RULES,
  } as const;
  for (const [name, values] of Object.entries<readonly string[]>(known)) {
    const unknown = words(get(name as OptionName)).find((word) => !values.includes(word));
    if (unknown) return `${name}=${unknown.slice(0, 40)}`;
  }
  return undefined;
}
