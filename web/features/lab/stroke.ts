import type { Cell } from '../../../wasm/types.js';
import type { LabWork } from './work.js';

/**
 * A press and its drag on the board of marks. Which ship a stroke means depends on all its cells, so
 * each time it grows, the core applies the whole of it to the board on which it began.
 */
export interface MarkStroke {
  /** Its step of undo. */
  group: object | undefined;
  marksBefore: string;
  cells: Cell[];
  /** The work that it has made so far. */
  work: LabWork;
}

/** `last` with `cells` added. It is a new stroke if anything else has changed the work since. */
export function extendStroke(last: MarkStroke | undefined, next: MarkStroke): MarkStroke {
  const goesOn = next.group !== undefined && last?.group === next.group && last.work === next.work;
  return goesOn ? { ...last, cells: [...last.cells, ...next.cells] } : next;
}
