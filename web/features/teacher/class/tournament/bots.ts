// Which of a student's bots enters, and how its games go.
import { type Job, judgeProgram } from '../../../../services/judge/judging.js';
import type { TestResult } from '../../../../services/judge/test-result.js';
import type { Source } from '../../../../services/runner/languages/index.js';
import {
  type Compile,
  type CompileError,
  type RunnerErrorCode,
  runnerErrorCode,
} from '../../../../services/runner/types.js';
import type { Entrant } from './types.js';

export type BotFailure =
  | { kind: 'run'; result: TestResult }
  | { kind: 'compile'; error: CompileError }
  /** The language did not start, which another try may cure. */
  | { kind: 'runtime'; code: RunnerErrorCode; coding: Source['coding'] }
  /** The page does not run the bot's language. */
  | { kind: 'language' };

/** The shots in each game, or why there are none. */
export type BotResult = { kind: 'won'; shots: number[] } | BotFailure;

export interface BotJob extends Job {
  compile: Compile;
  /** By language. A runtime that would not start is not tried again for every bot. */
  runnerErrors: Map<string, RunnerErrorCode>;
}

async function playGames(job: BotJob, source: Source): Promise<BotResult> {
  const compilation = await job.compile(source, job.signal);
  if (!('program' in compilation)) return { kind: 'compile', error: compilation };
  const options = { stopAtFirstFailure: true, shrink: false };
  const { failure, results } = await judgeProgram(job, compilation.program, options);
  if (failure) return { kind: 'run', result: failure.result };
  const games = results.flatMap(({ interaction }) => interaction?.games ?? []);
  return { kind: 'won', shots: games.map(({ log }) => log.shots.length) };
}

async function playBot(job: BotJob, source: Source): Promise<BotResult> {
  const { coding } = source;
  const known = job.runnerErrors.get(coding);
  if (known) return { kind: 'runtime', code: known, coding };
  return playGames(job, source).catch((error) => {
    job.signal.throwIfAborted();
    const code = runnerErrorCode(error);
    job.runnerErrors.set(coding, code);
    return { kind: 'runtime', code, coding };
  });
}

/**
 * The first bot that wins every game enters. The best of several would favour a student with many,
 * by luck alone. If none wins, this is the first one's failure.
 */
export async function playEntrant(job: BotJob, entrant: Entrant): Promise<BotResult> {
  let firstFailure: BotFailure | undefined;
  for (const source of entrant.bots) {
    const result = await playBot(job, source);
    // A bot that could not be started keeps its turn.
    if (result.kind === 'won' || result.kind === 'runtime') return result;
    firstFailure ??= result;
  }
  return firstFailure ?? { kind: 'language' };
}
