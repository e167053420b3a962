import type { Coding, Source } from '../runner/languages/index.js';

/** The code that a verdict is for. With `other`, it came in a results file, and may be empty. */
export interface Submitted {
  coding: Coding;
  code: string;
}

/** The same, if the page has its language. */
export const runnable = (submitted: Submitted | undefined): Source | undefined =>
  submitted && submitted.coding !== 'other'
    ? { coding: submitted.coding, code: submitted.code }
    : undefined;
