import type { Verdict } from '../../../wasm/types.js';

export interface SeaBattleHTMLElement extends HTMLElement {
  /** The id of the problem in view. */
  problem: string;
  input: string;
  /** The output in view: the answer, or the one that is being checked. Setting it checks it. */
  output: string;
}

export interface ResultDetail {
  problem: string;
  input: string;
  /** Absent for a broken input, and in an exercise that is not yet solved. */
  output?: string;
  /** Present if `output` is the Lab's estimate, and not its exact answer. */
  isEstimate?: true;
  error?: { code: string; message: string; line?: number; column?: number };
}

export interface ProgramReport {
  /** `other` is for a results file, and for pasted outputs, which have no code. */
  coding: 'python' | 'cpp' | 'c' | 'other';
  code: string;
  passed: number;
  total: number;
  /** Whether it failed by a limit of the browser, and not by a mistake. */
  browserLimit: boolean;
  /** From 0 to 100, by test groups. Pasted outputs earn none. */
  points: number;
  /** Whether it passed the problem's challenge tests. */
  star: boolean;
  /** Present for a results file: the student ran the tests on their own machine. */
  selfReported?: true;
}

export interface VerdictDetail {
  problem: string;
  input: string;
  output: string;
  verdict: Verdict | 'RE' | 'TLE' | 'CE';
  message: string;
  /** Present for a submitted program. `input` and `output` are then those of its failure. */
  program?: ProgramReport;
}

export interface SeaBattleEvents {
  'seabattle-result': CustomEvent<ResultDetail>;
  'seabattle-verdict': CustomEvent<VerdictDetail>;
}

declare global {
  interface GlobalEventHandlersEventMap extends SeaBattleEvents {}

  interface HTMLElementTagNameMap {
    'sea-battle': SeaBattleHTMLElement;
  }
}
