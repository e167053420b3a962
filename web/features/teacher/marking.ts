import * as v from 'valibot';
// One student's work on one problem, judged afresh. The verdict that their file claims counts for
// nothing.
import { core } from '../../../wasm/browser-core.js';
import { TextArgument } from '../../../wasm/client.js';
import type { ProblemInfo, Remark } from '../../../wasm/types.js';
import { Judging } from '../../services/judge/judging.js';
import { isBrowserLimit, type Trial } from '../../services/judge/test-result.js';
import type { Notebook, ProgramVerdict } from '../../services/progress/progress-store.js';
import { type Source, sourceSchema } from '../../services/runner/languages/index.js';
import type { Runtimes } from '../../services/runner/runtimes.js';
import type { CompileError, RunnerError } from '../../services/runner/types.js';

export interface Marking {
  /** `?` where the browser could not tell. */
  verdict: ProgramVerdict | '?';
  /** Nothing for pasted outputs. */
  source?: Source;
  /** One of these says what went wrong. */
  trial?: Trial | undefined;
  rejection?: CompileError;
  reason?: Remark;
  trouble?: RunnerError['code'];
  /** Beside right outputs: the student's program, which did not pass. */
  failed?: Marking | undefined;
}

/** The submitted program first, and then the drafts that differ from it. */
export function programsIn({ submission, code }: Notebook): Source[] {
  const drafts = Object.entries(code).map(([coding, text]) => ({ coding, code: text }));
  const sources = [submission, ...drafts].flatMap(
    (each) => v.parse(v.fallback(v.optional(sourceSchema), undefined), each) ?? [],
  );
  return sources.filter(
    (source, i) =>
      source.code.trim() && i === sources.findIndex((each) => each.code === source.code),
  );
}

export const hasOutputs = ({ outputs }: Notebook) =>
  Object.values(outputs).some((text) => text.trim());

export const hasWork = (notebook: Notebook | undefined): notebook is Notebook =>
  notebook !== undefined && (programsIn(notebook).length > 0 || hasOutputs(notebook));

export async function markProgram(
  info: ProblemInfo,
  source: Source,
  runtimes: Runtimes,
  signal: AbortSignal,
): Promise<Marking> {
  const compilation = await runtimes.compile(source, signal);
  if (!('program' in compilation)) {
    return { verdict: compilation.browserLimit ? '?' : 'CE', source, rejection: compilation };
  }
  const judging = new Judging(info, compilation.program, signal, () => undefined);
  await judging.run({ brief: true });
  const trial = judging.failure?.trial;
  return { verdict: trial && isBrowserLimit(trial) ? '?' : judging.verdict, source, trial };
}

export async function markOutputs(
  { id }: ProblemInfo,
  { outputs }: Notebook,
  signal: AbortSignal,
): Promise<Marking> {
  const tests = await core.call('tests', [id], { signal });
  for (const { input } of tests.filter(({ tricky }) => tricky)) {
    const texts = [new TextArgument(input), new TextArgument(outputs[input] ?? '')] as const;
    const { verdict, reason } = await core.call('check', [id, ...texts], { signal });
    if (verdict !== 'OK') return { verdict: verdict === 'WA' ? verdict : 'PE', reason };
  }
  return { verdict: 'OK' };
}
