// What a game and the core exchange.
import type { Cell, Message, Touching } from './types.js';

export type Side = 'player' | 'computer';

export interface BoardSize {
  rows: number;
  columns: number;
}

export interface PlayRules extends BoardSize {
  fleet: string;
  touching: Touching;
}

/** All that the rules need of a game. Each ship's cells are in reading order. */
export interface GameRecord extends PlayRules {
  player: Cell[][];
  computer: Cell[][];
  /** Both sides' shots, in order. The rules tell whose each one is. */
  shots: Cell[];
}

export interface GameShot {
  side: Side;
  cell: Cell;
  reply: 'miss' | 'hit' | 'sunk' | 'win';
}

export interface GameShip {
  cells: Cell[];
  isSunk: boolean;
  /** Whether it is closer to another ship than the rule allows. */
  isMisplaced: boolean;
}

/** A `cleared` cell was not shot, but is too close to a sunk ship to hold another. */
export type GameMark = 'unknown' | 'miss' | 'hit' | 'sunk' | 'cleared';

export interface GameBoard {
  /** Row after row. */
  marks: GameMark[];
  /** Of the computer's ships, only the sunk ones until the game is over. */
  ships: GameShip[];
}

/** A game as the player may see it. */
export interface GameView {
  /** The side that shoots next, or that has won. */
  turn: Side;
  isOver: boolean;
  shots: GameShot[];
  player: GameBoard;
  computer: GameBoard;
  /** The computer's fleet, largest first, each ship drawn from the top left corner. */
  targets: GameShip[];
  /** Why the player's ships may not stay as they are. */
  conflict?: Message;
}

export interface PlayFunctions {
  /** Rejects if the rules are past a game's limits, or the fleet does not fit. */
  randomFleet(rules: PlayRules, seed: number): Cell[][];
  /** Replays a game. Rejects if it breaks a rule. */
  gameView(game: GameRecord): GameView;
  computerShot(game: GameRecord, level: string, seed: number): Cell;
  /** The ship with its first cell at `target`, or as near to that as the board allows. */
  moveShip(size: BoardSize, ship: Cell[], target: Cell): Cell[];
  /** The ship in its next orientation, turned about its cell number `pivot`. */
  turnShip(size: BoardSize, ship: Cell[], pivot: number): Cell[];
  /** The size of a position's board, given as text. */
  boardSize(board: string): BoardSize;
}
