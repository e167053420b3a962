export { SeaBattleError } from './error.js';
export type * from './interface.js';
export type {
  Contradiction,
  FullPuzzle,
  Puzzle,
  PuzzleLevel,
  PuzzleRules,
  PuzzleSolutions,
} from './solitaire-types.js';
export * from './types.js';
