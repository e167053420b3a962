const PUZZLE = {
  rowSums: [2, 0, 1],
  columnSums: [1, 1, 1],
  fleet: '2 1',
  board: ['<..', '...', '...'],
};
const EDITS = ['cycle', 'cycle-back', 'water', 'ship', 'clear', 'drag', 'drag-ship', 'fill'];

export default function callPuzzleView(call) {
  const { board: _, ...bare } = PUZZLE;
  call('puzzleView', bare, undefined, undefined);
  for (const kind of EDITS)
    call('puzzleView', PUZZLE, undefined, { kind, from: [0, 0], to: [0, 2] });
  for (const marks of ['.#./.../..#', '.../.#./...', '.#./.../##.'])
    call('puzzleView', PUZZLE, marks.split('/'), undefined);
}
