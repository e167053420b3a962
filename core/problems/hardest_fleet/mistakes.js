export default [
  {
    mistake: 'prints a legal fleet that ignores the shots',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [
      ['field[row][shots.index(LAST_SHOT)] = "#"', 'pass'],
      ['1, 1, 1]', '1, 1, 1, 1]'],
    ],
  },
  {
    mistake: 'adds a whole fleet to the ship on the last shot',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['1, 1, 1]', '1, 1, 1, 1]']],
  },
  {
    mistake: 'lets ships touch at a corner',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['if is_ship(r, c):', 'if is_ship(r, c) and (r == row or 0 <= c - column < length):']],
  },
  {
    mistake: 'prints spaces between the cells',
    language: 'python',
    verdict: 'PE',
    common: true,
    edits: [['"".join(line)', '*line']],
  },
  {
    mistake: 'never looks at the row below a ship',
    language: 'cpp',
    verdict: 'WA',
    edits: [['r <= row + 1', 'r < row + 1']],
  },
  {
    // Wrong for only 6 of the 100 places of the last shot.
    mistake: 'trusts three rows to hold the other ships',
    language: 'python',
    verdict: 'WA',
    edits: [['    for row in range(SIZE):', '    for row in (0, 2, 4):']],
  },
];
