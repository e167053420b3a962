export default function callSolitaire(call) {
  const { puzzle } = call('readPuzzle', 'Input\n3 3 2\n2 1\n2 0 1\n1 1 1\n<..\n...\n...\n');
  call('solitaire', puzzle, 2);
  call('solitaire', { ...puzzle, board: undefined }, Infinity);
  call('solitaire', { ...puzzle, board: ['oo.', '...', '...'] }, 2);
  call('solitaire', { ...puzzle, columnSums: [0, 0, 3] }, 2);
  call('makeSolitaire', 6, 6, '3 2 2 1 1 1', 'easy', 1n);
  call('puzzleLengths', '1 2');

  const twoWays = { rowSums: [1, 0, 1], columnSums: [1, 0, 1], fleet: '1 1' };
  const blocked = { ...twoWays, board: ['o..', '...', 'o..'] };
  for (const each of [puzzle, twoWays, blocked]) call('checkPuzzle', each);
  call('conflictingClues', blocked);
}
