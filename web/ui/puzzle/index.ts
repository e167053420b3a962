import fleetStyles from './fleet.css?inline';
import gridStyles from './grid.css?inline';
import stateStyles from './states.css?inline';

export { puzzleFleet } from './fleet-view.js';
export { puzzleGrid } from './grid-view.js';
export { puzzleHelp } from './help-view.js';
export { pieceIcon, pieceName } from './pieces.js';
export type { PuzzleEditor, PuzzleGridProps, PuzzleHighlight } from './props.js';

export const puzzleStyles = gridStyles + stateStyles + fleetStyles;
