// A student's programs and progress. What is stored must open in every later release.
import * as v from 'valibot';
import { notArray, tryParse } from '../../lib/schemas.js';
import { CODINGS, type Source, sourceSchema } from '../runner/languages/index.js';

export const VERDICTS = ['OK', 'WA', 'PE', 'RE', 'TLE', 'CE'] as const;

export const FULL_POINTS = 100;

/** Judges take 64 KB of source, or 256 KB at most. */
export const LONGEST_CODE = 256 * 1024;

const submissionSchema = v.object({
  coding: v.picklist(CODINGS),
  /** Empty for pasted outputs, and for a results file that came with no source. */
  code: v.string(),
  verdict: v.picklist(VERDICTS),
  /** Absent in the first release; see `pointsOf`. */
  points: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(FULL_POINTS))),
  /** Whether it passed the challenge tests. */
  star: v.optional(v.boolean()),
  /** Present if the student ran the tests on their own machine. `coding` is then `other`. */
  outputFile: v.optional(
    v.object({
      /** The name of the source file that `code` came from. */
      sourceName: v.optional(v.string()),
      /**
       * The failing test that was shown, counted from 1, and the start of the output for it. A
       * random input is numbered after the tests, and has its `input` here.
       */
      failure: v.optional(
        v.object({ test: v.number(), output: v.string(), input: v.optional(v.string()) }),
      ),
      /** Whether the script had no time limit. */
      isUntimed: v.optional(v.boolean()),
    }),
  ),
});

export type Submission = v.InferOutput<typeof submissionSchema>;
export type ProgramVerdict = Submission['verdict'];

const texts = notArray(v.record(v.string(), v.string()));

export const progressSchema = notArray(
  v.object({
    /** The drafts, by language. */
    code: v.optional(texts, {}),
    /** Pasted outputs, by their input. */
    outputs: v.optional(texts, {}),
    /** How many hints have been revealed. */
    hints: v.optional(v.pipe(v.number(), v.integer(), v.toMinValue(0)), 0),
    /** Whether the editorial has been opened. */
    editorial: v.optional(v.boolean()),
    /** The boards solved by hand, counted from 0. */
    byHand: v.optional(v.array(v.pipe(v.number(), v.integer(), v.minValue(0)))),
    /** A replaced draft, by language. Only read: new ones go to the history. */
    earlier: v.optional(texts),
    /** The latest of the best. */
    submission: v.optional(submissionSchema),
  }),
);

/** All that is kept for one problem. */
export type ProblemProgress = v.InferOutput<typeof progressSchema>;

export const NO_PROGRESS: ProblemProgress = v.parse(progressSchema, {});

/** From worst to best. `checked` is for right pasted outputs, which prove less than a full run. */
const STANDINGS = ['new', 'tried', 'checked', 'solved'] as const;
export type Standing = (typeof STANDINGS)[number];

export function standingOf(submission: Submission | undefined): Standing {
  if (!submission) return 'new';
  if (submission.verdict !== 'OK') return 'tried';
  return submission.coding === 'other' && !submission.outputFile ? 'checked' : 'solved';
}

/** A submission stored with no points has them all if it solved the problem, and otherwise none. */
export const pointsOf = (submission: Submission | undefined) =>
  submission?.points ?? (standingOf(submission) === 'solved' ? FULL_POINTS : 0);

/** A results file with points outranks pasted outputs, or the hand-in would lose it. */
function rankOf(submission: Submission, other: Submission): number {
  const hasMorePoints = pointsOf(submission) > 0 && pointsOf(submission) >= pointsOf(other);
  const outranks = submission.outputFile && hasMorePoints && standingOf(other) === 'checked';
  return STANDINGS.indexOf(outranks ? 'solved' : standingOf(submission));
}

export function betterOf(older: Submission | undefined, newer: Submission): Submission {
  if (!older) return newer;
  const lead = (measure: (each: Submission) => number) => measure(older) - measure(newer);
  const olderLead =
    rankOf(older, newer) - rankOf(newer, older) ||
    lead(pointsOf) ||
    lead(({ star }) => Number(star ?? false)) ||
    lead(({ code }) => Number(code !== ''));
  const better = olderLead > 0 ? older : newer;
  // Right pasted outputs outrank a failed program, whose points must not be lost.
  const points = Math.max(pointsOf(older), pointsOf(newer));
  return points > pointsOf(better) ? { ...better, points } : better;
}

/** Whether its program was left out, as a SCORM attempt does with one that does not fit. */
export const lacksProgram = (submission: Submission | undefined) =>
  submission?.code === '' &&
  (submission.coding !== 'other' || submission.outputFile?.sourceName !== undefined);

/** The submitted program first, and then the drafts that differ from it. */
export function programsIn({ submission, code }: ProblemProgress): Source[] {
  const drafts = Object.entries(code).map(([coding, text]) => ({ coding, code: text }));
  const sources = [submission, ...drafts].flatMap((each) => tryParse(sourceSchema, each) ?? []);
  return sources.filter(
    (source, i) =>
      source.code.trim() && i === sources.findIndex((each) => each.code === source.code),
  );
}

/** The pasted outputs that are not blank, each after its input. */
export const outputsIn = ({ outputs }: ProblemProgress) =>
  Object.entries(outputs).filter(([, output]) => output.trim());

export const hasWork = (progress: ProblemProgress | undefined): progress is ProblemProgress =>
  progress !== undefined &&
  (progress.submission?.outputFile !== undefined ||
    programsIn(progress).length > 0 ||
    outputsIn(progress).length > 0);
