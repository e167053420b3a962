import type { ProblemRequest } from '../../../wasm/page-types.js';
import type { Remark } from '../../../wasm/types.js';

/** The seconds that a job would take, if that is why the core did not start it. */
export const forecastIn = (error: Remark | undefined) =>
  error?.code === 'too-slow' ? Number(error.cause.args.seconds) : undefined;

/** What is known of the last input that may be slow to solve, so that nothing is asked twice. */
export class SlowAnswer {
  #known: { input?: string; seconds?: number; isAllowed?: boolean; answer?: string } = {};

  /** Defined if the core has refused to solve the input unasked. */
  forecastFor(input: string): number | undefined {
    return this.#of(input).seconds;
  }

  /** The forecast, until the user has agreed to wait that long. */
  questionFor(input: string): number | undefined {
    const { seconds, isAllowed } = this.#of(input);
    return isAllowed ? undefined : seconds;
  }

  optionsFor(input: string): Pick<ProblemRequest, 'allowSlow' | 'knownAnswer'> {
    const { isAllowed, answer } = this.#of(input);
    return { allowSlow: isAllowed, knownAnswer: answer };
  }

  record(input: string, fact: { seconds: number } | { isAllowed: true } | { answer: string }): void {
    this.#known = { ...this.#of(input), ...fact, input };
  }

  #of(input: string) {
    return this.#known.input === input ? this.#known : {};
  }
}
