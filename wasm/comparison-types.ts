// The worker's functions that compare a class's programs: their texts, and their bots' games.

export interface ComparedSource {
  /** A language's id, or a file's name. */
  language: string;
  code: string;
}

/** What the authors of a problem or a variant wrote. */
export interface References {
  models: ComparedSource[];
  starters: ComparedSource[];
}

export interface ProgramMatch {
  isModel: boolean;
  /** The indices of the other programs that are the same. */
  others: number[];
}

export interface BotStanding {
  /** An index of the bots. */
  bot: number;
  /** From 1. Equal means share a place. */
  place: number;
  mean: number;
  /** Half the width of the mean's 95% confidence interval. */
  margin: number;
  /** The mean, less that of the first place. */
  gap: number;
  /** Whether it is in the first place, or behind it by no more than chance explains. */
  isContender: boolean;
}

export interface ComparisonFunctions {
  /**
   * For each program, what it equals but for spacing, comments and names. Its `problem` is an
   * index of `problems`. A program that is too short matches nothing.
   */
  matchPrograms(
    programs: (ComparedSource & { problem: number })[],
    problems: References[],
  ): ProgramMatch[];
  /** The best first. `shots` has each bot's shots in each game of the same submission's fleets. */
  rankBots(shots: number[][]): BotStanding[];
}
