// One cell of a puzzle's grid.
import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Cell } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { cellName } from '../board/coordinates.js';
import { editOfKey } from './keys.js';
import { isShipPiece, pieceIcon, pieceName, UNDECIDED, UNKNOWN, WATER } from './pieces.js';
import { followPress, isClickHandled } from './pointer.js';
import { type PuzzleGridProps, sizeOf } from './props.js';

function describeCell({ puzzle, view, highlight, editor }: PuzzleGridProps, [row, column]: Cell) {
  const isHere = (other: Cell | undefined) => other?.[0] === row && other[1] === column;
  const clue = puzzle.board?.[row]?.[column] ?? UNKNOWN;
  const marked = view?.pieces[row]?.[column] ?? clue;
  const piece = view?.isSolved && marked === UNKNOWN ? WATER : marked;
  const pieceFrom = (ships: readonly Cell[] = [], water: readonly Cell[] = []) => {
    if (piece !== UNKNOWN) return undefined;
    if (ships.some(isHere)) return UNDECIDED;
    return water.some(isHere) ? WATER : undefined;
  };
  return {
    piece,
    isClue: clue !== UNKNOWN,
    ghost: pieceFrom(highlight?.ships, highlight?.water),
    supposed: pieceFrom(highlight?.supposedShips, highlight?.supposedWater),
    fault: view?.faults.find(({ cell }) => isHere(cell))?.kind,
    isCause: highlight?.causes?.some(isHere) ?? false,
    isLit: Boolean(highlight?.rows?.includes(row) || highlight?.columns?.includes(column)),
    isSelected: isHere(editor?.selected),
  };
}

export function cellView(t: Translator, props: PuzzleGridProps, cell: Cell) {
  const { editor, onEdit, highlight } = props;
  const { piece, isClue, ghost, supposed, fault, isCause, isLit, isSelected } = describeCell(
    props,
    cell,
  );
  const size = sizeOf(props);
  const isShip = isShipPiece(piece);
  const isHintedShip = ghost === UNDECIDED;
  const words = [
    cellName(t, cell),
    pieceName(t, piece),
    isClue && !editor && t.text('puzzle-grid.clue'),
    fault && t.text(`puzzle-grid.fault.${fault}`),
    ghost && t.text('puzzle-grid.ghost', { piece: pieceName(t, ghost) }),
    supposed && !ghost && t.text('puzzle-grid.supposed', { piece: pieceName(t, supposed) }),
    isCause && highlight && t.text(`puzzle-grid.cause.${highlight.kind}`),
  ];
  const classes = {
    'is-known': piece !== UNKNOWN,
    'is-ship': isShip,
    'is-clue': isClue,
    'is-ghost': ghost !== undefined,
    'is-supposed': supposed !== undefined && !ghost,
    'is-fault': fault !== undefined,
    'is-cause': isCause,
    'is-lit': isLit,
    'is-selected': isSelected,
  };

  function onClick(event: MouseEvent): void {
    if (editor) editor.onPress(cell);
    else if (!isClickHandled(event))
      onEdit?.({ kind: isHintedShip ? 'ship' : 'cycle', from: cell, to: cell });
  }

  function onKey(event: KeyboardEvent): void {
    const edit = onEdit && editOfKey(event, size, cell);
    if (!edit) return;
    event.preventDefault();
    onEdit(edit);
  }

  const drawn = ghost ?? supposed ?? piece;
  const isEditable = editor || (onEdit && !isClue);
  return html`<div role="gridcell"><button
    type="button"
    class="solitaire-cell ${classMap(classes)}"
    style=${styleMap({ '--diagonal': cell[0] + cell[1] })}
    data-cell=${cell.join()}
    tabindex=${cell[0] + cell[1] === 0 ? 0 : -1}
    aria-label=${words.filter(Boolean).join(', ')}
    aria-disabled=${isEditable ? nothing : 'true'}
    title=${fault ? t.text(`puzzle-grid.fault.${fault}`) : nothing}
    @click=${onClick}
    @keydown=${onKey}
    @pointerdown=${(event: PointerEvent) => onEdit && followPress(event, { cell, size, isShip, isHintedShip, onEdit })}
  >${drawn === UNKNOWN ? nothing : pieceIcon(drawn, isClue)}</button></div>`;
}
