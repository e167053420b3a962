// Whatever comes from a sandbox is rebuilt here, field by field, to a known type and size.
import { LOG_CHARACTERS } from './protocol.js';
import type { BrowserLimit, Diagnostic, Execution, Limits, Rejection } from './types.js';

const ENDS: Execution['end'][] = ['finished', 'crashed', 'time', 'output', 'memory', 'stack'];
const BROWSER_LIMITS: BrowserLimit[] = ['exceptions', 'header', 'module'];

export const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};

export const toPlace = (value: unknown): number | undefined =>
  typeof value === 'number' && Number.isSafeInteger(value) && value > 0 ? value : undefined;

const toText = (value: unknown, length: number) =>
  typeof value === 'string' ? value.slice(0, length) : '';

const toList = (value: unknown): unknown[] => (Array.isArray(value) ? value.slice(0, 50) : []);

/** A field to spread into an object, or none if it has no value. */
const optional = <Name extends string, T>(name: Name, value: T | undefined) =>
  (value ? { [name]: value } : {}) as { [_ in Name]?: T };

const limitOf = (value: unknown) =>
  optional(
    'browserLimit',
    BROWSER_LIMITS.find((limit) => limit === value),
  );

function toDiagnostic(value: unknown): Diagnostic {
  const { line, column, message } = fieldsOf(value);
  return {
    ...optional('line', toPlace(line)),
    ...optional('column', toPlace(column)),
    message: toText(message, 500),
  };
}

function toFiles(value: unknown): Execution['files'] {
  const [input, output] = ['input', 'output'].map((key) => toText(fieldsOf(value)[key], 20));
  if (!input && !output) return undefined;
  return { ...optional('input', input), ...optional('output', output) };
}

export function toRejection(value: unknown): Rejection {
  const { errors, log, browserLimit } = fieldsOf(value);
  return {
    errors: toList(errors).map(toDiagnostic),
    log: toText(log, LOG_CHARACTERS),
    ...limitOf(browserLimit),
  };
}

export function toExecution(value: unknown, limits: Limits): Execution {
  const { end, output, log, fault, browserLimit, milliseconds, files } = fieldsOf(value);
  const time = Number.isFinite(milliseconds) ? Math.max(0, Number(milliseconds)) : 0;
  const claimed = ENDS.find((known) => known === end) ?? 'crashed';
  return {
    end: claimed === 'finished' && time > limits.seconds * 1000 ? 'time' : claimed,
    output: toText(output, limits.outputBytes),
    log: toText(log, LOG_CHARACTERS),
    milliseconds: time,
    ...optional('fault', fault ? toDiagnostic(fault) : undefined),
    ...optional('files', toFiles(files)),
    ...limitOf(browserLimit),
  };
}

export const toTrace = (value: unknown): number[] =>
  toList(fieldsOf(value).trace).flatMap((offset) => toPlace(offset) ?? []);
