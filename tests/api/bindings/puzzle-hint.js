// Two solutions: a ship in each of two opposite corners.
const CORNERS = { rowSums: [1, 0, 1], columnSums: [1, 0, 1], fleet: '1 1' };
const ONE_CORNER = { ...CORNERS, board: ['@..', '...', '...'] };

export default function callPuzzleHint(call) {
  const hint = (puzzle, marks, order = []) => call('puzzleHint', puzzle, marks.split('/'), order);
  for (const marks of ['.../.../...', '.o./ooo/.o.', '#.#/.../...']) hint(CORNERS, marks);
  for (const marks of ['..#/.../...', '.../.../..#']) hint(ONE_CORNER, marks, [[0, 2]]);
  hint({ ...CORNERS, fleet: '2' }, '.../.../...');

  const hard = call('makeSolitaire', 6, 6, '3 2 2 1 1 1', 'hard', 1n);
  let step = { marks: Array(6).fill('......') };
  while (step.kind !== 'solved') step = call('puzzleHint', hard, step.marks, []);
}
