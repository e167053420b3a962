// One run of a student's program on one input, with its verdict.
import { core } from '../../../wasm/browser-core.js';
import { TextArgument } from '../../../wasm/client.js';
import { SeaBattleError } from '../../../wasm/error.js';
import type { ProblemInfo, Remark } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import type { ProgramVerdict } from '../progress/progress-store.js';
import type { Execution, Program } from '../runner/types.js';

export interface Trial {
  input: string;
  verdict: ProgramVerdict;
  execution: Execution;
  /** The checker's word, if the program got to its end. */
  reason?: Remark;
  /** The time that it was allowed. */
  seconds: number;
}

const VERDICTS = { crashed: 'RE', memory: 'RE', stack: 'RE', time: 'TLE', output: 'PE' } as const;

export async function runTrial(
  info: ProblemInfo,
  program: Program,
  input: string,
  signal: AbortSignal,
): Promise<Trial> {
  const { timeFactor, outputBytes } = await core.call('judgeRules', [], { signal });
  const seconds = info.seconds * timeFactor;
  const execution = await program.run(input, { seconds, outputBytes }, signal);
  const { end, output } = execution;
  if (end !== 'finished') return { input, execution, seconds, verdict: VERDICTS[end] };

  const texts = [new TextArgument(input), new TextArgument(output)] as const;
  const { verdict, reason } = await core.call('check', [info.id, ...texts], { signal });
  if (verdict === 'FAIL') throw new SeaBattleError(reason);
  return { input, execution, seconds, verdict, reason };
}

/** Whether the browser, and not the student, is to blame. */
export const isBrowserLimit = ({ execution }: Trial) =>
  execution.end === 'stack' || execution.browserLimit !== undefined;

/** `concealed` keeps back the reason for a wrong answer, which names the right one. */
export function explainTrial(t: Translator, trial: Trial, concealed: boolean): string {
  const { verdict, reason, execution, seconds } = trial;
  const { end, fault, browserLimit } = execution;
  if (concealed && verdict === 'WA') return t.text('exercise.again');
  if (reason) return t.remark(reason);
  if (browserLimit) return t.text(`limit.${browserLimit}`);
  if (end === 'crashed' && fault) {
    return fault.line
      ? t.text('end.line', { line: fault.line, message: fault.message })
      : fault.message;
  }
  return end === 'finished' ? '' : t.text(`end.${end}`, { seconds });
}
