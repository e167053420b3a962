// A student's program may control its sandbox, so each reply is rebuilt to a known type and size.
import * as v from 'valibot';
import { lenient } from '../../lib/schemas.js';
import { LOG_CHARACTERS } from './protocol.js';
import {
  BROWSER_LIMITS,
  type CompileError,
  type Execution,
  type Limits,
  RUN_ENDS,
} from './types.js';

const LONGEST_LIST = 50;

const text = (maxLength: number) =>
  v.pipe(
    v.fallback(v.string(), ''),
    v.transform((value) => value.slice(0, maxLength)),
  );

const list = <Item extends v.GenericSchema>(item: Item) =>
  v.fallback(
    v.pipe(
      v.custom<unknown[]>(Array.isArray),
      v.transform((items) => items.slice(0, LONGEST_LIST)),
      v.array(item),
    ),
    [],
  );

const position = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const browserLimit = lenient(v.picklist(BROWSER_LIMITS));
const fileName = v.pipe(v.string(), text(60));
const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

const files = v.object({
  input: lenient(fileName),
  output: lenient(fileName),
  missing: list(fileName),
  unread: list(fileName),
});

const diagnostic = v.object({
  line: lenient(position),
  column: lenient(position),
  message: text(500),
});

const compileError = v.object({
  errors: list(diagnostic),
  log: text(LOG_CHARACTERS),
  browserLimit,
});

const outcome = ({ outputBytes }: Limits) =>
  v.object({
    end: v.fallback(v.picklist(RUN_ENDS), 'crashed'),
    output: text(outputBytes),
    log: text(LOG_CHARACTERS),
    milliseconds: v.fallback(amount, 0),
    fault: lenient(diagnostic),
    isUndefinedBehaviour: lenient(v.boolean()),
    depth: lenient(v.pipe(amount, v.integer(), v.maxValue(2 ** 31 - 1))),
    memory: lenient(v.object({ peakBytes: amount, interpreterBytes: amount })),
    files: lenient(files),
    browserLimit,
    trace: list(position),
  });

const reply = v.fallback(
  v.union([
    v.object({ output: v.string() }),
    v.object({ error: v.pipe(v.string(), text(300)), isDamaged: lenient(v.boolean()) }),
    v.object({ started: v.literal(true) }),
    v.object({ value: v.unknown() }),
  ]),
  { error: 'a malformed message' },
);

export const parseReply = (data: unknown) => v.parse(reply, data);

export const parseLine = (value: unknown) => v.parse(lenient(position), value);

export const parseCompileError = (value: unknown): CompileError =>
  v.parse(compileError, Object(value));

export function parseOutcome(value: unknown, limits: Limits): Execution & { trace: number[] } {
  const run = v.parse(outcome(limits), Object(value));
  const isLate = run.end === 'finished' && run.milliseconds > limits.seconds * 1000;
  return isLate ? { ...run, end: 'time' } : run;
}
