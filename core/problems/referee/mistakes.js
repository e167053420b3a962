export default [
  {
    mistake: 'looks only at the four neighbours of a shot',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['while cell_at(y, x) == "x"', 'if cell_at(y, x) == "x"']],
  },
  {
    mistake: 'walks on over water to another ship',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [
      [
        'while cell_at(y, x) == "x"',
        'while 0 <= y < rows and 0 <= x < columns and field[y][x] != "*"',
      ],
    ],
  },
  {
    mistake: 'walks only down and to the right',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['(-1, 0), (0, -1), ', '']],
  },
  {
    mistake: 'walks past the border to the opposite one',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['0 <= row < rows and 0 <= column <', '-2 < row < rows and -2 < column <']],
  },
  {
    mistake: 'marks a miss as if it were a hit',
    language: 'cpp',
    verdict: 'WA',
    common: true,
    edits: [['cout << "miss\\n";', 'cout << "miss\\n";\n      field[row][column] = \'x\';']],
  },
  {
    mistake: 'counts rows and columns from 0',
    language: 'python',
    verdict: 'RE',
    edits: [['row, column = row - 1, column - 1', '']],
  },
];
