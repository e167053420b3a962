export default function callSolitaire(call) {
  const { puzzle } = call('readPuzzle', 'Input\n3 3 2\n2 1\n2 0 1\n1 1 1\n<..\n...\n...\n');
  call('solitaire', puzzle, 2);
  call('solitaire', { ...puzzle, board: undefined }, Infinity);
  call('solitaire', { ...puzzle, board: ['oo.', '...', '...'] }, 2);
  call('solitaire', { ...puzzle, columnSums: [0, 0, 3] }, 2);
}
