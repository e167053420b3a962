import type { ReviewSummary, ShotLog, ShotReview } from '../../../wasm/review-types.js';
import type { Board, Cell, Remark } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { cellName } from '../board/coordinates.js';

/** What the review reads, and the actions that it calls. */
export interface ReviewModel {
  readonly log: ShotLog;
  readonly state: {
    step: number;
    shots: readonly (ShotReview | undefined)[];
    finalBoard: Board | undefined;
    pointed?: Cell | undefined;
    summary: ReviewSummary | undefined;
    error: Remark | undefined;
  };
  seek(step: number): void;
  point(cell: Cell | undefined): void;
  resume(): unknown;
}

export interface ReviewProps {
  review: ReviewModel;
  /** Names cells as a program prints them, and not by letter. */
  numbered?: boolean;
  /** The shot that ended the game, after those of the log. It may lie off the board. */
  illegalShot?: { cell: Cell; reason: string } | undefined;
  /** Stands under the summary. */
  actions?: unknown;
}

export const nameOf = (t: Translator, { numbered }: ReviewProps, cell: Cell) =>
  numbered ? `(${cell[0] + 1}, ${cell[1] + 1})` : cellName(t, cell);
