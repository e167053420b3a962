import * as v from 'valibot';
import { c } from './c/index.js';
import { cpp } from './cpp/index.js';
import type { Language } from './language.js';
import { python } from './python/index.js';

/** The languages that run in the page. Each key is its language's id. */
export const LANGUAGES = { python, cpp, c } satisfies Record<string, Language>;

export type LanguageId = keyof typeof LANGUAGES;
export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];
export const DEFAULT_LANGUAGE: LanguageId = 'python';

/** The languages that have a download of their own. The others run on one of these. */
export const RUNTIME_IDS = LANGUAGE_IDS.filter((id) => LANGUAGES[id].runtime === id);

/** All the languages that one download serves, such as "C++, C". */
export const runtimeName = (language: LanguageId): string =>
  Object.values(LANGUAGES)
    .filter(({ runtime }) => runtime === LANGUAGES[language].runtime)
    .map(({ name }) => name)
    .join(', ');

/** What a student writes in. With `other` they run the program themselves, and paste its outputs. */
export const CODINGS = [...LANGUAGE_IDS, 'other'] as const;
export type Coding = (typeof CODINGS)[number];

export const languageFor = (coding: Coding): LanguageId =>
  coding === 'other' ? DEFAULT_LANGUAGE : coding;

export const sourceSchema = v.object({ coding: v.picklist(LANGUAGE_IDS), code: v.string() });
export type Source = v.InferOutput<typeof sourceSchema>;

export function languageOfFile(fileName: string): LanguageId | undefined {
  const name = fileName.toLowerCase();
  return LANGUAGE_IDS.find((id) =>
    LANGUAGES[id].extensions.some((end) => name.endsWith(`.${end}`)),
  );
}

export const fileNameOf = (name: string, language: LanguageId) =>
  `${name}.${LANGUAGES[language].extensions[0]}`;
