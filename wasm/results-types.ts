// What the page and the core exchange about tests that a student runs; see docs/results-file.md.
import type { RunVerdict, Score } from './page-types.js';
import type { Remark, Text } from './types.js';

export interface ScriptInputs {
  /** The first lines of the results file. */
  header: string;
  /** The tests, and then the random inputs. */
  inputs: string[];
  /** A script may stop after this many runs out of time. */
  slowRuns: number;
}

export interface RecordedRun {
  verdict: RunVerdict['verdict'];
  reason?: Remark;
  end: 'finished' | 'crashed' | 'time' | 'output';
  output: string;
  log: string;
}

export interface JudgedResults {
  /** The canonical id. */
  problem: string;
  /** Whether the script had a time limit. */
  isTimed: boolean;
  /** Both are empty if the script found no source. */
  sourceName: string;
  source: string;
  /** Those that count, in the order of the inputs. */
  runs: RecordedRun[];
  score: Score;
  /** The smallest of the runs that have the first failure's verdict. */
  failure?: { index: number; input: string };
}

export interface ResultsFunctions {
  scriptInputs(id: string): ScriptInputs;
  /** Rejects a file that is foreign, newer, cut, changed, or for other tests. */
  judgeResults(file: Text): JudgedResults;
}
