export default [
  {
    mistake: 'counts corners as neighbours',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['(0, 1)]', '(0, 1)]\nSIDES += [(-1, -1), (-1, 1), (1, -1), (1, 1)]']],
  },
  {
    mistake: 'expects two neighbours or more, even in a single row or column',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [
      ['def is_ship', 'def is_free'],
      ['== "*"', '== "."'],
      ['if is_ship(row, column)', 'if not is_free(row, column)'],
      ['    for down', '    free = 0\n    for down'],
      ['if is_ship(row + down', 'if is_free(row + down'],
      ['            return False', '            free += 1'],
      [
        'return True',
        `borders = (row in (0, rows - 1)) + (column in (0, columns - 1))
    return free >= 4 - borders`,
      ],
    ],
  },
  {
    mistake: 'lets index -1 wrap round to the far side',
    language: 'python',
    verdict: 'WA',
    edits: [['0 <= row < rows and 0 <= column < columns', 'row < rows and column < columns']],
  },
  {
    mistake: 'looks past the last row',
    language: 'python',
    verdict: 'RE',
    edits: [['0 <= row < rows', '0 <= row <= rows']],
  },
  {
    mistake: 'prints a word before the answer',
    language: 'python',
    verdict: 'PE',
    edits: [['print(places)', 'print("Answer:", places)']],
  },
  {
    mistake: 'puts the boat on top of a one-cell ship',
    language: 'cpp',
    verdict: 'WA',
    edits: [['  if (is_ship(row, column)) return false;\n', '']],
  },
];
