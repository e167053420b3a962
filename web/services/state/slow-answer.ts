import type { ProblemRequest } from '../../../wasm/page-types.js';
import type { Remark } from '../../../wasm/types.js';

/** The seconds that a job would take, if that is why the core did not start it. */
export const forecastIn = (error: Remark | undefined) =>
  error?.code === 'too-slow' ? Number(error.cause.args.seconds) : undefined;

/** A slow problem's last forecast and last answer, so that neither is worked out twice. */
export class SlowAnswer {
  #forecast: { input: string; seconds: number; isAllowed: boolean } | undefined;
  #answer: { input: string; output: string } | undefined;

  /** Whether the core has refused to solve the input unasked. */
  isLongJob(input: string): boolean {
    return this.#forecast?.input === input;
  }

  /** The forecast, until the user has agreed to wait that long. */
  questionFor(input: string): number | undefined {
    const forecast = this.#forecast;
    return forecast?.input === input && !forecast.isAllowed ? forecast.seconds : undefined;
  }

  answerTo(input: string): string | undefined {
    return this.#answer?.input === input ? this.#answer.output : undefined;
  }

  optionsFor(input: string): Pick<ProblemRequest, 'allowSlow' | 'knownAnswer'> {
    const allowSlow = this.isLongJob(input) && this.#forecast?.isAllowed;
    return { allowSlow, knownAnswer: this.answerTo(input) };
  }

  setForecast(input: string, seconds: number): void {
    this.#forecast = { input, seconds, isAllowed: false };
  }

  allow(): void {
    if (this.#forecast) this.#forecast.isAllowed = true;
  }

  setAnswer(input: string, output: string): void {
    this.#answer = { input, output };
    // If this answer is replaced, finding it again is a new job to ask about.
    this.#forecast = undefined;
  }
}
