import * as v from 'valibot';
// A student's programs and progress. What is stored must open in every later release.
import { CODINGS, type Coding } from '../runner/languages/index.js';
import { readLocal, watchLocal, writeLocal } from '../storage/local.js';
import { isRecord } from '../storage/snapshot.js';

export const PROGRAM_VERDICTS = ['OK', 'WA', 'PE', 'RE', 'TLE', 'CE'] as const;
export type ProgramVerdict = (typeof PROGRAM_VERDICTS)[number];

export interface Submission {
  coding: Coding;
  /** Empty for pasted outputs. */
  code: string;
  verdict: ProgramVerdict;
}

/** All that is kept for one problem. */
export interface Notebook {
  /** The drafts, by language. */
  code: Record<string, string>;
  /** The draft that other code last replaced as a whole, by language. */
  earlier?: Record<string, string>;
  /** Pasted outputs, by their input. */
  outputs: Record<string, string>;
  /** How many hints have been revealed. */
  hints: number;
  /** The latest of the best. */
  submission?: Submission;
}

/** From worst to best. `checked` is for right pasted outputs, which prove less than a full run. */
const STANDINGS = ['new', 'tried', 'checked', 'solved'] as const;
export type Standing = (typeof STANDINGS)[number];

export function standingOf(submission: Submission | undefined): Standing {
  if (!submission) return 'new';
  if (submission.verdict !== 'OK') return 'tried';
  return submission.coding === 'other' ? 'checked' : 'solved';
}

export function betterOf(older: Submission | undefined, newer: Submission): Submission {
  const rank = (submission: Submission) => STANDINGS.indexOf(standingOf(submission));
  return older && rank(older) > rank(newer) ? older : newer;
}

const isTexts = (value: unknown): value is Record<string, string> =>
  isRecord(value) && Object.values(value).every((text) => typeof text === 'string');

function toSubmission(data: unknown): Submission | undefined {
  const { coding: named, code, verdict: said } = Object(data);
  const coding = v.parse(v.fallback(v.optional(v.picklist(CODINGS)), undefined), named);
  const verdict = PROGRAM_VERDICTS.find((each) => each === said);
  return coding && verdict && typeof code === 'string' ? { coding, code, verdict } : undefined;
}

/** Nothing for data that is not a whole notebook. */
export function toNotebook(data: unknown): Notebook | undefined {
  if (!isRecord(data)) return undefined;
  const { code = {}, outputs = {}, hints = 0, earlier } = data;
  if (!isTexts(code) || !isTexts(outputs) || !Number.isInteger(hints)) return undefined;
  if (earlier !== undefined && !isTexts(earlier)) return undefined;
  const notebook = {
    code,
    outputs,
    hints: Math.max(Number(hints), 0),
    ...(earlier && { earlier }),
  };
  if (data.submission === undefined) return notebook;
  const submission = toSubmission(data.submission);
  return submission && { ...notebook, submission };
}

/** A notebook for each problem: in localStorage once told to remember, and until then in memory. */
export class Shelf {
  /** Whether the last change should have been stored, and was not. */
  unsaved = false;
  readonly #notebooks = new Map<string, Notebook>();
  #watch: AbortController | undefined;

  constructor(private readonly changed: () => void) {}

  remember(wanted: boolean): void {
    if (wanted === (this.#watch !== undefined)) return;
    this.#watch?.abort();
    this.#watch = wanted ? new AbortController() : undefined;
    if (!this.#watch) return;
    if (!this.unsaved) this.#notebooks.clear();
    const reread = (problem: string) => {
      this.#notebooks.delete(problem);
      this.changed();
    };
    watchLocal('program', reread, { signal: this.#watch.signal });
  }

  get(problem: string): Notebook {
    const notebook = this.#notebooks.get(problem) ??
      (this.#watch && toNotebook(readLocal(`program:${problem}`))) ?? {
        code: {},
        outputs: {},
        hints: 0,
      };
    this.#notebooks.set(problem, notebook);
    return notebook;
  }

  put(problem: string, change: Partial<Notebook>): void {
    const notebook = { ...this.get(problem), ...change };
    this.#notebooks.set(problem, notebook);
    if (this.#watch) this.unsaved = !writeLocal(`program:${problem}`, notebook);
    this.changed();
  }

  isPassed(problem: string): boolean {
    return this.get(problem).submission?.verdict === 'OK';
  }

  standing(problem: string): Standing {
    return standingOf(this.get(problem).submission);
  }
}
