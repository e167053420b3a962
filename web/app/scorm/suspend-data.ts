// What an attempt keeps in `cmi.suspend_data`. It is packed as a link is, and must open in every
// later release; tests/formats keeps a sample of each version.
import { strToU8, zlibSync } from 'fflate';
import * as v from 'valibot';
import { notArray } from '../../lib/schemas.js';
import { type ProblemProgress, progressSchema } from '../../services/progress/problem-progress.js';
import { fragmentOfZlib, parseFragment } from '../../services/storage/link.js';

const schema = v.object({
  /** The name that seeded the student's variants. */
  student: v.optional(v.string()),
  /** A random id of the browser that wrote it, if that browser has stored all of the work too. */
  browser: v.optional(v.string()),
  /** By problem, the most important first. */
  programs: notArray(v.record(v.string(), progressSchema)),
  /** The problems that have a program which did not fit. */
  omitted: v.optional(v.array(v.string()), []),
});

export type SuspendData = v.InferOutput<typeof schema>;
export type AttemptWork = Omit<SuspendData, 'omitted'>;

export const readSuspendData = (text: string) => parseFragment(text, schema);

/** What fits or is left out as a whole: one program's text, or else the problem's outputs. */
interface Part {
  problem: string;
  code?: string;
}

/** Submitted programs come first, as a hand-in needs them; then drafts; then outputs. */
function partsOf({ programs }: AttemptWork): Part[] {
  const each = (textsOf: (progress: ProblemProgress) => string[]) =>
    Object.entries(programs).flatMap(([problem, progress]) =>
      [...new Set(textsOf(progress))]
        .filter((code) => code.trim())
        .map((code) => ({ problem, code })),
    );
  return [
    ...each(({ submission }) => [submission?.code ?? '']),
    ...each(({ code, submission }) =>
      Object.values(code).filter((text) => text !== submission?.code),
    ),
    ...Object.keys(programs).map((problem) => ({ problem })),
  ];
}

function withParts(progress: ProblemProgress, parts: Part[]): ProblemProgress {
  const has = (code?: string) => parts.some((part) => part.code === code);
  const { code, outputs, submission, earlier: _, ...rest } = progress;
  const { outputFile } = submission ?? {};
  return {
    ...rest,
    code: Object.fromEntries(Object.entries(code).filter(([, text]) => has(text))),
    outputs: has() ? outputs : {},
    submission: submission && {
      ...submission,
      code: has(submission.code) ? submission.code : '',
      outputFile: outputFile && { ...outputFile, failure: has() ? outputFile.failure : undefined },
    },
  };
}

function pack(work: AttemptWork, all: Part[], kept: Part[]) {
  const programs = Object.entries(work.programs).map(([id, progress]) => [
    id,
    withParts(
      progress,
      kept.filter(({ problem }) => problem === id),
    ),
  ]);
  const left = all.filter((part) => part.code && !kept.includes(part));
  const omitted = [...new Set(left.map(({ problem }) => problem))];
  const data: SuspendData = { ...work, programs: Object.fromEntries(programs), omitted };
  // Not CompressionStream: a page that is closing cannot wait for it.
  return { text: fragmentOfZlib(zlibSync(strToU8(JSON.stringify(data)), { level: 9 })), omitted };
}

/** Points and hints are always written, even past `limit`. The rest goes in while it fits. */
export function writeSuspendData(work: AttemptWork, limit: number) {
  const all = partsOf(work);
  const whole = pack(work, all, all);
  if (whole.text.length <= limit) return whole;
  const kept: Part[] = [];
  for (const part of all) {
    if (pack(work, all, [...kept, part]).text.length <= limit) kept.push(part);
  }
  return pack(work, all, kept);
}
