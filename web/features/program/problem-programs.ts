// A problem's starters and models, with their comments in the page's language.
import type { ProgramFile } from '#problems';
import type { Mark } from '../../../wasm/types.js';
import { Translator } from '../../lib/translator.js';
import { fileNameOf, type LanguageId } from '../../services/runner/languages/index.js';
import { filesOf } from '../../services/texts/problem-files.js';
import earlier from './earlier-starters.json';

/** Earlier releases stored these, with one of the sentences `earlier.todo` in place of TODO. */
const EARLIER_STARTERS: Record<string, string[]> = earlier.starters;

const NOT_LOADED: ProgramFile = { code: '', stepLines: {} };

export const programOf = (
  t: Translator,
  problem: string,
  name: 'model' | 'starter',
  language: LanguageId,
): ProgramFile =>
  filesOf(problem)?.state.value?.programs[t.locale][fileNameOf(name, language)] ?? NOT_LOADED;

/** The steps that close a trace have no line of their own, and take the one that prints the answer. */
export const lineOfStep = ({ stepLines }: ProgramFile, step: Mark): number | undefined =>
  stepLines[step.message.key] ?? stepLines.answer;

/** Whether `code` is exactly a starter, in any locale, of this release or an earlier one. */
export function isStarter(problem: string, language: LanguageId, code: string): boolean {
  const starters = [
    ...Translator.all.map((t) => programOf(t, problem, 'starter', language).code),
    ...(EARLIER_STARTERS[problem] ?? []).flatMap((starter) =>
      earlier.todo.map((sentence) => starter.replace('TODO', sentence)),
    ),
  ];
  return code !== '' && starters.includes(code);
}
