// A program that uses every released type. install.test.js compiles it against the installed
// package. A new field, parameter or member of a union passes; a removed or changed one does not.
import type * as Sb from 'seabattle';
import { createSeaBattle, Link, Look, SeaBattleError } from 'seabattle';
import type * as El from 'seabattle/element';
import 'seabattle/element';

type IsAny<Type> = 0 extends 1 & Type ? true : false;
type HasAny<Type> = true extends { [Key in keyof Type]-?: IsAny<Type[Key]> }[keyof Type]
  ? true
  : IsAny<Type>;

/** Whether a result still has every released field, with its type. */
type Returns<Now, Released> = [Now, keyof Released, HasAny<Now>] extends [
  Released,
  keyof Now,
  false,
]
  ? true
  : false;

/** Whether an argument still takes every released value, and still names every released field. */
type Takes<Now, Released> = [Released, keyof Released, IsAny<Now>] extends [Now, keyof Now, false]
  ? true
  : false;

/** Whether a union still has every released member, and has not become any string. */
type Lists<Now, Released> = string extends Now ? false : [Released] extends [Now] ? true : false;

type Assert<Check extends true> = Check;
type Place = { line?: number; column?: number };
type Call = { signal?: AbortSignal; onProgress?: (fraction: number) => void };
type Rules = { fleet: string; touching: Sb.Touching };
type Work = { problem: string; input: string };

export type Unions = [
  Assert<Lists<Sb.Verdict, 'OK' | 'WA' | 'PE' | 'FAIL'>>,
  Assert<Lists<Sb.TestGroup, 'samples' | 'edges' | 'small' | 'random' | 'largest' | 'challenge'>>,
  Assert<Lists<Sb.Touching, 'none' | 'corners' | 'any'>>,
  Assert<Lists<Sb.Scene['editor'], 'text' | 'cells' | 'numbers' | 'rectangles'>>,
  Assert<Lists<Sb.Mark['kind'], 'focus' | 'cause' | 'fault' | 'contact' | 'found' | 'ship'>>,
  Assert<Lists<Sb.Mark['kind'], 'miss' | 'hit' | 'sunk'>>,
  Assert<Lists<El.ProgramReport['coding'], 'python' | 'cpp' | 'c' | 'other'>>,
  Assert<Lists<Sb.PuzzleLevel, 'easy' | 'medium' | 'hard'>>,
  Assert<Lists<El.VerdictDetail['verdict'], Sb.Verdict | 'RE' | 'TLE' | 'CE'>>,
];

export type Arguments = [
  Assert<Takes<Sb.Text, string | Uint8Array>>,
  Assert<Takes<Sb.Rows, readonly (string | readonly (string | number | boolean)[])[] | Sb.Text>>,
  Assert<Takes<Sb.CallOptions, Call>>,
  Assert<Takes<Sb.SolveOptions, Call & { part?: number }>>,
  Assert<Takes<Sb.SampleOptions, Call & { seed?: number | bigint; count?: number }>>,
  Assert<Takes<Sb.ValidateOptions, Call & { anyNumber?: boolean }>>,
  Assert<Takes<Sb.Position, Rules & { board: Sb.Rows }>>,
  Assert<Takes<Sb.Position, { board: Sb.Rows; remaining: string; touching: Sb.Touching }>>,
  Assert<
    Takes<
      Sb.Puzzle,
      Record<'rowSums' | 'columnSums', number[]> & { fleet: string; board?: string[] }
    >
  >,
  Assert<Takes<Sb.Drawing, Rules & { board: Sb.Rows }>>,
  Assert<Takes<Sb.Battle, Rules & { order: readonly number[][] | Sb.Text; board?: Sb.Rows }>>,
];

export const edits: Sb.Edit[] = [
  { kind: 'paint', cells: [[0, 0]], brush: '*', part: 0 },
  { kind: 'erase', cells: [] },
  { kind: 'swap', cells: [] },
  { kind: 'rectangle', cells: [] },
  { kind: 'resize', rows: 1, columns: 1, numbers: '' },
  { kind: 'random', seed: 1 },
  { kind: 'preset', preset: 'rows', seed: 1 },
  { kind: 'clear' },
  { kind: 'add-part' },
  { kind: 'remove-part' },
];

type Remark = Place & { code: string; message: string; cause: Sb.Message; hint?: Sb.Message };
type Board = Record<'rows' | 'columns', number> &
  Record<'looks' | 'links' | 'sizes', Uint8Array> &
  Record<'numbers' | 'labels', Int32Array> & { strip: boolean; heat: Float32Array };
type Overview = Record<'rows' | 'columns' | 'scale', string>;
type Mark = { kind: string; cells: Sb.Cell[]; message: Sb.Message; box?: boolean };
type Scene = Record<'editor' | 'answer', string> &
  Record<'marks' | 'steps', Sb.Mark[]> & {
    summary: Sb.Message[];
    board?: Sb.Board;
    circles: Sb.Circle[];
    working: string[];
    settings: { name: string; label: Sb.Message; value: string }[];
    parts: Uint8Array;
    part: number;
  };
type ProblemInfo = Record<'id' | 'title' | 'source' | 'opening', string> &
  Record<'originalTitles' | 'presets', string[]> &
  Record<'seconds' | 'megabytes', number> &
  Record<'main' | 'warmUp' | 'resizable', boolean> &
  Record<'drawableOutput' | 'hasFootnote' | 'manyAnswers', boolean> & {
    samples: { input: string; output: string }[];
    brushes: { look: number; cell: string }[];
  };
type Judgement = { verdict: Sb.Verdict; message: string; reason: Sb.Remark; scene: Sb.Scene };
type Test = Record<'name' | 'input' | 'answer', string> & { group: Sb.TestGroup; tricky: boolean };

export type Results = [
  Assert<Returns<Sb.Cell, [number, number]>>,
  Assert<Returns<Sb.Message, { key: string; args: Record<string, string>; english: string }>>,
  Assert<Returns<Sb.Remark, Remark>>,
  Assert<Returns<Sb.Board, Board & { overview?: Overview }>>,
  Assert<Returns<Sb.Mark, Mark>>,
  Assert<Returns<Sb.Circle, Record<'x' | 'y' | 'radius', number>>>,
  Assert<Returns<Sb.Scene, Scene>>,
  Assert<Returns<Sb.ProblemInfo, ProblemInfo>>,
  Assert<Returns<Sb.Solution, { output: string; notes: Sb.Remark[]; scene: Sb.Scene }>>,
  Assert<Returns<Sb.Judgement, Judgement>>,
  Assert<Returns<Sb.Test, Test>>,
  Assert<Returns<Sb.Ship, { cells: Sb.Cell[] }>>,
  Assert<Returns<Sb.Placement, { board: string[]; ships: Sb.Ship[] }>>,
  Assert<Returns<Sb.HeatMap, { total: bigint; cells: bigint[][] }>>,
  Assert<Returns<Sb.Fault, { code: string; cells: Sb.Cell[]; message: string }>>,
  Assert<Returns<Sb.Validation, { valid: boolean; ships: Sb.Ship[]; faults: Sb.Fault[] }>>,
  Assert<Returns<Sb.HardestPlacement, Sb.Placement & { rounds: number }>>,
  Assert<
    Returns<
      Sb.Estimate,
      Record<'odds' | 'errors', number[][]> &
        Record<'log10Total' | 'log10Error' | 'samples', number>
    >
  >,
  Assert<Returns<Sb.PuzzleSolutions, { count: bigint; solution?: Sb.Placement }>>,
  Assert<Returns<SeaBattleError, Error & Place & { code: string; remark: Sb.Remark }>>,
];

declare const [position, drawing, battle]: [Sb.Position, Sb.Drawing, Sb.Battle];
declare const [text, call, remark]: [Sb.Text, Sb.CallOptions, Sb.Remark];
const sb: Sb.SeaBattle = await createSeaBattle();

(await sb.problems(call)) satisfies Sb.ProblemInfo[];
(await sb.solve('equation', text, { ...call, part: 0 })) satisfies Sb.Solution;
(await sb.check('equation', text, text, call)) satisfies Sb.Judgement;
(await sb.tests('equation', call)) satisfies Sb.Test[];
(await sb.count(position, call)) satisfies bigint;
(await sb.heatmap(position, call)) satisfies Sb.HeatMap;
(await sb.sample(position, { seed: 1n, count: 2 }, call)) satisfies Sb.Placement[];
(await sb.validate(drawing, { anyNumber: true }, call)) satisfies Sb.Validation;
(await sb.hardest(battle, call)) satisfies Sb.HardestPlacement;
export const withoutOptions = [
  sb.problems(),
  sb.solve('equation', text),
  sb.check('equation', text, text),
  sb.tests('equation'),
  sb.count(position),
  sb.heatmap(position),
  sb.sample(position),
  sb.validate(drawing),
  sb.hardest(battle),
];
(await sb.problems({ all: true })) satisfies { interactive: boolean }[];
(await sb.tests('equation', { challenge: true })) satisfies Sb.Test[];
(await sb.variant('last-boat', { seed: 'Anna' }, call)) satisfies string;
(await sb.sample(position, { approximate: true })) satisfies Sb.Sample[];
(await sb.estimate(position, { seed: 1, samples: 1 }, call)) satisfies Sb.Estimate;
(await sb.nextShot(position, { level: 'hunter', seed: 1 }, call)) satisfies Sb.Cell;
const puzzle = await sb.makeSolitaire(
  { rows: 6, columns: 6, fleet: '3', level: 'easy' },
  { seed: 1 },
);
(await sb.solitaire(puzzle, { limit: Infinity }, call)) satisfies Sb.PuzzleSolutions;
// @ts-expect-error: an input is a text
sb.solve('equation', 5);
new SeaBattleError(remark).name satisfies 'SeaBattleError';
Look.land satisfies 11;
Link.label satisfies 16;

type Failure = Place & { code: string; message: string };
type Report = Record<'coding' | 'code', string> & Record<'passed' | 'total', number>;
type Judged = Work & Record<'output' | 'verdict' | 'message', string>;

export type ElementTypes = [
  Assert<Returns<El.ResultDetail, Work & { output?: string; error?: Failure }>>,
  Assert<Returns<NonNullable<El.ResultDetail['error']>, Failure>>,
  Assert<Returns<El.ProgramReport, Report & { browserLimit: boolean }>>,
  Assert<Returns<El.VerdictDetail, Judged & { program?: El.ProgramReport }>>,
  Assert<Lists<keyof El.SeaBattleEvents, 'seabattle-result' | 'seabattle-verdict'>>,
];

const element = document.createElement('sea-battle') satisfies El.SeaBattleHTMLElement;
element satisfies HTMLElement & Work & { output: string };
element.problem = element.input = element.output = '';
element.addEventListener('seabattle-result', ({ detail }): El.ResultDetail => detail);
document.addEventListener('seabattle-verdict', ({ detail }): El.VerdictDetail => detail);
// @ts-expect-error: there is no such verdict
element.addEventListener('seabattle-verdict', ({ detail }) => detail.verdict === 'AC');
// @ts-expect-error: an input is a text
element.input = 5;
