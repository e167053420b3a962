// What the page's judge and the core exchange. None of it is part of the package.

export type TestNaming = 'testlib' | 'ejudge' | 'icpc';

export interface TestFile {
  path: string;
  text: string;
}

/** A legal input that is strictly simpler than another, and its place among the candidates. */
export interface Candidate {
  input: string;
  index: number;
}

/** core/judge/rules.hpp explains each. */
export interface JudgeRules {
  timeFactor: number;
  outputBytes: number;
  randomInputs: number;
  shrinkRuns: number;
  shrinkSeconds: number;
  slowTests: number;
}
