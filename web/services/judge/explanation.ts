// A verdict's reason, in words.
import './texts.js';
import type { Translator } from '../../lib/translator.js';
import type { Source } from '../runner/languages/index.js';
import type { CompileError } from '../runner/types.js';
import { interactiveRun, type Judging, passedTests } from './judging.js';
import { type Note, notesOn } from './notes.js';
import type { TestResult } from './test-result.js';

function timeLimit(t: Translator, { limits: { seconds, stated } }: TestResult): string {
  const args = { seconds: t.number(String(seconds)), limit: t.number(String(stated.seconds)) };
  return t.text(stated.isSource ? 'end.time' : 'end.time-ours', args);
}

function overflowed(t: Translator, { overflow, execution: { end, depth } }: TestResult): string {
  if (overflow === 'frames') return t.text('end.frames');
  const key = end === 'recursion' ? 'end.recursion' : 'end.stack-at';
  const fact = depth ? t.text(key, { count: depth }) : t.text('end.stack');
  return overflow === 'endless' ? `${t.text('end.endless')} ${fact}` : fact;
}

/** `concealed` hides the reason for a wrong answer, which names the right one unless it is a move. */
export function reasonOf(t: Translator, result: TestResult, concealed: boolean): string {
  const { verdict, reason, overflow, execution } = result;
  const { end, fault, browserLimit } = execution;
  if (concealed && verdict === 'WA' && !result.interaction) return t.text('exercise.again');
  const placed = (message: string) =>
    fault?.line ? t.text('end.line', { line: fault.line, message }) : message;
  if (end === 'unflushed' || end === 'waiting') return reason ? placed(t.remark(reason)) : '';
  if (reason) return t.remark(reason);
  if (browserLimit) return t.text(`limit.${browserLimit}`);
  if (overflow) return placed(overflowed(t, result));
  if (end === 'time') return timeLimit(t, result);
  if (end === 'crashed' && fault) return placed(fault.message);
  return end === 'finished' ? '' : t.text(`end.${end}`);
}

/** What is said of an accepted submission. */
export function explainAccepted(t: Translator, judging: Judging): string {
  const reason = interactiveRun(judging)?.reason;
  if (reason) return t.remark(reason);
  return t.text('submit.passed', { tests: passedTests(judging), random: judging.randomPassed });
}

const noteText = (t: Translator, { text, lines }: Note) =>
  lines ? `${text} ${t.text('note.lines')} ${lines.join(', ')}.` : text;

/** The reason and the notes as one text. With the `source`, the notes include its language's. */
export function explainResult(
  t: Translator,
  result: TestResult,
  concealed: boolean,
  source?: Source,
): string {
  const notes = notesOn(t, result, source).map((note) => noteText(t, note));
  const reason = reasonOf(t, result, concealed);
  // A fault's own message has no full stop.
  const isOpen = notes.length > 0 && /[^.!?]$/.test(reason);
  return [isOpen ? `${reason}.` : reason, ...notes].join(' ');
}

export const explainCompileError = (t: Translator, { errors, browserLimit }: CompileError) =>
  browserLimit ? t.text(`limit.${browserLimit}`) : (errors[0]?.message ?? '');
