// The focus in a grid of buttons.
import type { BoardSize } from '../../../wasm/play-types.js';
import type { Cell } from '../../../wasm/types.js';

export const ARROW_STEPS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The grid is one stop of the Tab key: the button that last had the focus. */
export function keepTabStop({ target, currentTarget }: FocusEvent): void {
  if (!(target instanceof HTMLButtonElement)) return;
  for (const cell of (currentTarget as Element).querySelectorAll('button'))
    cell.tabIndex = cell === target ? 0 : -1;
}

/** Prevents the default of the keys that it takes. The last row may be short. */
export function moveFocus(event: KeyboardEvent, { rows, columns }: BoardSize): void {
  const cells = [...(event.currentTarget as Element).querySelectorAll('button')];
  const index = cells.indexOf(event.target as HTMLButtonElement);
  const [row, column] = [Math.floor(index / columns), index % columns];
  const steps: typeof ARROW_STEPS = {
    ...ARROW_STEPS,
    Home: [0, -column],
    End: [0, columns - 1 - column],
    PageUp: [-row, 0],
    PageDown: [rows - 1 - row, 0],
  };
  const step = steps[event.key];
  // Alt with an arrow is the browser's Back or Forward.
  if (!step || index < 0 || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [nextRow, nextColumn] = [row + step[0], column + step[1]];
  if (nextRow < rows && nextColumn >= 0 && nextColumn < columns)
    cells[Math.min(nextRow * columns + nextColumn, cells.length - 1)]?.focus();
}
