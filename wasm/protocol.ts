// What passes between the client and the worker.

import type { Candidate, JudgeRules, TestFile, TestNaming } from './judge-types.js';
import type { FleetEntry, LabSetup, Study } from './lab-types.js';
import type {
  Cell,
  Edit,
  HardestPlacement,
  HeatMap,
  Judgement,
  Mark,
  Message,
  Placement,
  ProblemInfo,
  Remark,
  Scene,
  Solution,
  Test,
  Text,
  Validation,
} from './types.js';

type PositionArguments = [board: Text, fleet: Text, touching: string, onlyRemaining: boolean];

/** The functions of wasm/bindings. */
export interface CoreFunctions {
  problems(): ProblemInfo[];
  decode(bytes: Text): string;
  solve(id: string, input: Text, part: number): Solution;
  check(id: string, input: Text, output: Text): Judgement;
  inspect(id: string, input: Text, part: number, cell: Cell): Mark | undefined;
  edit(id: string, input: Text, edit: Edit): string;
  editOutput(id: string, output: Text, edit: Edit): string;
  footnote(id: string, input: Text): Message | undefined;
  /** The editorial's algorithm on this input, as the scene's steps. */
  walk(id: string, input: Text, part: number): Scene;

  tests(id: string): Test[];
  testFiles(id: string, naming: TestNaming): TestFile[];
  /** Small and legal. */
  randomInput(id: string, seed: number): string;
  /** The first candidate whose index is at least `from`. The boldest come first. */
  smaller(id: string, input: Text, from: number): Candidate | undefined;
  judgeRules(): JudgeRules;

  count(...position: PositionArguments): bigint;
  heatmap(...position: PositionArguments): HeatMap;
  sample(...draw: [...PositionArguments, seed: bigint, count: number]): Placement[];
  validate(board: Text, fleet: Text, touching: string, anyNumber: boolean): Validation;
  hardest(order: Text, board: Text | undefined, fleet: Text, touching: string): HardestPlacement;

  labOutline(setup: LabSetup): Scene;
  labStudy(setup: LabSetup): Study;
  labEdit(setup: LabSetup, edit: Edit): string;
  labFleet(setup: LabSetup): FleetEntry[];
}

export type FunctionName = keyof CoreFunctions;

export type Outcome = { value: unknown } | { error: Remark };

export interface CoreWorker {
  /** Resolves with the size past which a text should not be sent. */
  start(wasm: Uint8Array<ArrayBuffer>): Promise<number>;
  call(name: FunctionName, args: unknown[]): Outcome;
}
