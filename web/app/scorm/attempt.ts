// One session of a student's attempt: what is read from the LMS, and what is written to it.
import { Store } from '../../lib/store.js';
import { FULL_POINTS } from '../../services/progress/problem-progress.js';
import { type Lms, timespan } from './lms.js';
import { type AttemptWork, writeSuspendData } from './suspend-data.js';

const SUSPEND_DATA = 'cmi.suspend_data';
const SCORE = 'cmi.core.score.raw';
const STATUS = 'cmi.core.lesson_status';

/** Moodle's limit, and the standard's, which Moodle keeps to in its strict mode. */
const USUAL_LIMIT = 64_000;
const STRICT_LIMIT = 4096;

const ENDED_STATUSES = ['passed', 'completed', 'failed'];

export interface AttemptReport {
  /** From 0 to 100. Undefined until something is submitted, so that a look earns no zero. */
  score: number | undefined;
  /** Undefined leaves the LMS's copy as it is. */
  work: AttemptWork | undefined;
}

export class Attempt extends Store<{
  /** The problems with a program that did not fit. */
  omitted: readonly string[];
  /** The last call that the LMS refused, with its error code. */
  refusal: string | undefined;
}> {
  readonly studentId: string;
  readonly studentName: string;
  /** What the LMS held at the start. */
  readonly suspendData: string;
  /** False in the review and browse modes, and in an attempt for no credit. */
  readonly isRecorded: boolean;

  readonly #startTime = performance.now();
  #limit = USUAL_LIMIT;
  #isFinished = false;

  /** `lms` has been initialized. */
  constructor(private readonly lms: Lms) {
    super({ omitted: [], refusal: undefined });
    this.studentId = lms.get('cmi.core.student_id');
    this.studentName = lms.get('cmi.core.student_name');
    this.suspendData = lms.get(SUSPEND_DATA);
    this.isRecorded =
      !['review', 'browse'].includes(lms.get('cmi.core.lesson_mode')) &&
      lms.get('cmi.core.credit') !== 'no-credit';
  }

  /** Returns whether the LMS has taken a higher score. */
  save({ score, work }: AttemptReport): boolean {
    if (!this.isRecorded || this.#isFinished) return false;
    const isRaised = score !== undefined && this.#raiseScore(score);
    this.#setStatus(score === FULL_POINTS);
    if (work) this.#setWork(work);
    // At each save, as a browser that is killed sends nothing more.
    this.#set('cmi.core.exit', 'suspend');
    this.#set('cmi.core.session_time', timespan(performance.now() - this.#startTime));
    return this.#check('LMSCommit', this.lms.commit()) && isRaised;
  }

  finish(): void {
    if (!this.#isFinished) this.lms.finish();
    this.#isFinished = true;
  }

  #raiseScore(score: number): boolean {
    if (score <= Number.parseFloat(this.lms.get(SCORE))) return false;
    this.#set('cmi.core.score.min', '0');
    this.#set('cmi.core.score.max', String(FULL_POINTS));
    return this.#set(SCORE, String(score));
  }

  /**
   * After any status but `incomplete`, Moodle opens the attempt only for review, or starts a new one
   * with no suspend_data. So the attempt ends only when there is nothing left to earn.
   */
  #setStatus(isFull: boolean): void {
    const present = this.lms.get(STATUS);
    const status = isFull ? 'passed' : ENDED_STATUSES.includes(present) ? present : 'incomplete';
    if (status !== present) this.#set(STATUS, status);
  }

  /** No call tells the limit. An LMS refuses a text that is too long, or cuts it. */
  #setWork(work: AttemptWork): void {
    const { text, omitted } = writeSuspendData(work, this.#limit);
    const isTaken = this.lms.set(SUSPEND_DATA, text) && this.lms.get(SUSPEND_DATA) === text;
    if (!isTaken && text.length > STRICT_LIMIT && this.#limit > STRICT_LIMIT) {
      this.#limit = STRICT_LIMIT;
      this.#setWork(work);
    } else if (this.#check(SUSPEND_DATA, isTaken)) this.update({ omitted });
  }

  #set(element: string, value: string): boolean {
    return this.#check(element, this.lms.set(element, value));
  }

  #check(call: string, isAccepted: boolean): boolean {
    if (!isAccepted) this.update({ refusal: `${call}: ${this.lms.lastError}` });
    return isAccepted;
  }
}
