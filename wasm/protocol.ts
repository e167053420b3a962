// What passes between the client and the worker.

import type { ComparisonFunctions } from './comparison-types.js';
import type { GunnerFunctions } from './gunner-types.js';
import type { LabFunctions, LabMode } from './lab-types.js';
import type { PackageFormat, PackageFunctions } from './package-types.js';
import type {
  AnswerKind,
  BoardEdit,
  HandAction,
  HandBoards,
  HandRequest,
  HandResult,
  HandView,
  JudgeOptions,
  JudgeState,
  JudgeStep,
  LabBrush,
  ProblemRequest,
  ProblemView,
  Run,
  RunEnd,
  RunLimits,
  RunVerdict,
  TestFile,
  TestNaming,
} from './page-types.js';
import type { PlayFunctions } from './play-types.js';
import type { PuzzleHintFunctions } from './puzzle-hint-types.js';
import type { PuzzleViewFunctions } from './puzzle-view-types.js';
import type { ResultsFunctions } from './results-types.js';
import type { ReviewFunctions } from './review-types.js';
import type { SolitaireFunctions } from './solitaire-types.js';
import type {
  Cell,
  Estimate,
  HardestPlacement,
  HeatMap,
  Judgement,
  Link,
  Look,
  Mark,
  Message,
  ProblemInfo,
  Remark,
  Sample,
  Scene,
  Solution,
  Test,
  TestGroup,
  Text,
  Unit,
  Validation,
  Verdict,
} from './types.js';
import type { VariantFunctions } from './variant-types.js';

type PositionArguments = [board: Text, fleet: Text, touching: string, onlyRemaining: boolean];

/** The core's own list of each enum's members, which a test compares with these types. */
interface CoreConstants {
  looks: typeof Look;
  links: typeof Link;
  markKinds: Mark['kind'][];
  editors: Scene['editor'][];
  editKinds: BoardEdit['kind'][];
  verdicts: Verdict[];
  units: Unit[];
  testGroups: TestGroup[];
  testNamings: TestNaming[];
  packageFormats: PackageFormat[];
  runEnds: RunEnd[];
  runVerdicts: RunVerdict['verdict'][];
  phases: JudgeStep['phase'][];
  labModes: LabMode[];
  labBrushes: LabBrush[];
  answerKinds: AnswerKind[];
  handActions: HandAction[];
  handResults: HandResult[];
}

/** The functions of wasm/bindings. tests/api/bindings.test.js checks that they match. */
export interface CoreFunctions
  extends ComparisonFunctions,
    GunnerFunctions,
    LabFunctions,
    PackageFunctions,
    PlayFunctions,
    PuzzleHintFunctions,
    PuzzleViewFunctions,
    ResultsFunctions,
    ReviewFunctions,
    SolitaireFunctions,
    VariantFunctions {
  constants(): CoreConstants;
  problems(): ProblemInfo[];
  /** Of a stock problem or a variant. */
  problemInfo(id: string): ProblemInfo;
  decode(bytes: Text): string;
  solve(id: string, input: Text, part: number): Solution;
  check(id: string, input: Text, output: Text): Judgement;
  /** Applies the edit, if any, and returns all that the page shows of a problem. Reports progress. */
  view(request: ProblemRequest): ProblemView;
  inspect(id: string, input: Text, part: number, cell: Cell): Mark | undefined;
  /** A fact about the input that is too slow to find with every view. */
  statistic(id: string, input: Text): Message | undefined;

  /** The boards to solve without a program. A warm-up has none. */
  handBoards(id: string): HandBoards;
  handView(request: HandRequest): HandView;

  tests(id: string, withChallenge: boolean): Test[];
  testFiles(id: string, naming: TestNaming): TestFile[];
  /** The page's limits, which allow more time than the contest's. */
  runLimits(id: string): RunLimits;
  /** Judges one run. Rejects if the program finished but the input is broken or `too-slow`. */
  judgeRun(id: string, input: Text, run: Run, knownAnswer: string | undefined): RunVerdict;
  judgeStart(id: string, options: JudgeOptions): JudgeStep;
  /** `now` is the caller's clock in seconds, for the shrinking deadline. */
  judgeNext(state: JudgeState, run: Run, now: number): JudgeStep;

  count(...position: PositionArguments): bigint;
  heatmap(...position: PositionArguments): HeatMap;
  estimate(...run: [...PositionArguments, seed: bigint, samples: number | undefined]): Estimate;
  sample(
    ...draw: [...PositionArguments, seed: bigint, count: number, approximate: boolean]
  ): Sample[];
  nextShot(...move: [...PositionArguments, level: string, seed: bigint]): Cell;
  validate(board: Text, fleet: Text, touching: string, anyNumber: boolean): Validation;
  hardest(order: Text, board: Text | undefined, fleet: Text, touching: string): HardestPlacement;
}

export type FunctionName = keyof CoreFunctions;

export type Outcome = { value: unknown } | { error: Remark };
