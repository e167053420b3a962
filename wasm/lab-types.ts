// What the page's Lab and the core exchange. None of it is part of the package.
import type { Board, Message, Scene, Touching } from './types.js';

export type LabMode = 'count' | 'validate' | 'hardest' | 'deal';

export interface LabSetup {
  mode: LabMode;
  /** A drawing for `validate`, an order of shots for `hardest`, and otherwise a position's board. */
  board: string;
  fleet: string;
  touching: Touching;
  anyNumber: boolean;
  seed: number;
}

export interface Study {
  scene: Scene;
  output: string;
  /** What to say of each cell, row after row. */
  captions: Message[];
}

export interface FleetEntry {
  name: string;
  picture: Board;
  ships: number;
  afloat: number;
}
