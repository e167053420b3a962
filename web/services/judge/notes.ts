// What is said of a run besides its verdict: likely causes, and what to do.
import './texts.js';
import type { Translator } from '../../lib/translator.js';
import { LANGUAGES, type Source } from '../runner/languages/index.js';
import type { TestResult } from './test-result.js';

export interface Note {
  text: string;
  /** The lines of the program that it is about. */
  lines?: number[];
  /** The problem's hint on doing without recursion belongs with it. */
  isOnRecursion?: boolean;
}

const quoted = (t: Translator, names: string[]) =>
  names.map((name) => t.text('note.name', { name })).join(', ');

function recursionNotes(t: Translator, { overflow, execution }: TestResult): Note[] {
  if (!overflow) return [];
  if (overflow !== 'deep') return [{ text: t.text(`note.${overflow}`) }];
  const key = execution.end === 'recursion' ? 'note.recursion-limit' : 'note.deep';
  return [{ text: t.text(key), isOnRecursion: true }];
}

function fileNotes(t: Translator, { execution, limits }: TestResult): Note[] {
  const { missing = [], unread = [] } = execution.files ?? {};
  // A program that did answer may have any scratch files.
  const isUnread = unread.length > 0 && execution.output === '';
  const causes = [
    ...(missing.length > 0 ? [t.text('note.missing', { names: quoted(t, missing) })] : []),
    ...(isUnread ? [t.text('note.unread', { names: quoted(t, unread) })] : []),
  ];
  if (causes.length === 0) return [];
  if (limits.interactive) return [{ text: [...causes, t.text('note.no-files')].join(' ') }];
  const { inputs, outputs } = limits.files;
  const files = t.text('note.files', { inputs: quoted(t, inputs), outputs: quoted(t, outputs) });
  return [{ text: [...causes, files].join(' ') }];
}

/** Stack overflows and the end of memory have their own sentences. */
export function memoryNotes(t: Translator, result: TestResult): Note[] {
  const { memory, overflow, execution, limits } = result;
  if (!memory?.isOverLimit || overflow || execution.end === 'memory') return [];
  const args = { peak: t.decimal(memory.megabytes, 1), megabytes: limits.stated.megabytes };
  return [{ text: t.text(limits.stated.isSource ? 'note.memory' : 'note.memory-ours', args) }];
}

export function portabilityNotes(t: Translator, { coding, code }: Source): Note[] {
  const notes = LANGUAGES[coding].portabilityNotes(code);
  return notes.map(({ key, lines }) => ({ text: t.text(key), lines }));
}

export function notesOn(t: Translator, result: TestResult, source?: Source): Note[] {
  if (result.verdict === 'OK') return memoryNotes(t, result);
  return [
    ...fileNotes(t, result),
    ...recursionNotes(t, result),
    ...(result.execution.isUndefinedBehaviour ? [{ text: t.text('note.undefined') }] : []),
    ...(source && !result.isBrowserLimit ? portabilityNotes(t, source) : []),
    ...memoryNotes(t, result),
  ];
}
