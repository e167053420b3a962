export default [
  {
    mistake: 'lets ships touch',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['(right - left) // (length + 1)', 'max(right - left - 1, 0) // length']],
  },
  {
    mistake: 'wants water after the last ship of a gap',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['(right - left) //', 'max(right - left - 1, 0) //']],
  },
  {
    mistake: 'forgets the gap after the last miss',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['zip(walls, walls[1:])', 'zip(walls, walls[1:-1])']],
  },
  {
    mistake: 'never suspects the last shot',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['print(caught)', 'print(caught if caught < count else -1)']],
  },
  {
    mistake: 'prints the cell, and not the number of the shot',
    language: 'cpp',
    verdict: 'WA',
    edits: [['caught = shot;', 'caught = shots[shot - 1];']],
  },
];
