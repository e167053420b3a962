// What a puzzle is called on the screen.
import type { Translator } from '../../lib/translator.js';
import type { PuzzleInfo } from './formats.js';

export function titleOf(t: Translator, { source, date }: PuzzleInfo, today: string): string {
  if (date === today) return t.text('puzzle.source.daily');
  return date
    ? t.text('puzzle.of-date', { date: t.date(date) })
    : t.text(`puzzle.source.${source}`);
}

export const detailsOf = (t: Translator, { puzzle, level }: PuzzleInfo) =>
  `${puzzle.rowSums.length}×${puzzle.columnSums.length}${level ? ` · ${t.text(`puzzle.level.${level}`)}` : ''}`;
