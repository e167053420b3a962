import type { DialogueLine, GameResults } from '../../../wasm/gunner-types.js';
import type { Run, RunLimits, RunVerdict } from '../../../wasm/page-types.js';
import type { Execution } from '../runner/types.js';

/** What a program did in an interactive problem. `dialogue` is only the beginning. */
export interface Interaction extends GameResults {
  dialogue: DialogueLine[];
}

/** One run of a student's program on one input, with the core's verdict. */
export interface TestResult extends RunVerdict {
  input: string;
  execution: Execution;
  limits: RunLimits;
  interaction?: Interaction;
}

/** What the core needs to know of a run. */
export const toRun = ({ end, output, browserLimit, depth, memory }: Execution): Run => ({
  end,
  output,
  unsupported: browserLimit !== undefined,
  depth,
  memory,
});
