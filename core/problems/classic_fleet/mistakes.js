export default [
  {
    mistake: 'measures a ship down and then on to the right',
    language: 'python',
    verdict: 'WA',
    edits: [
      [
        '        while (row, column + width)',
        '        width = height\n        while (row, column + width)',
      ],
    ],
  },
  {
    mistake: 'looks along one diagonal only',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['(-1, 1)', '(1,)']],
  },
  {
    mistake: 'counts ships and cells, but not each size',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['sorted(sizes) == FLEET', 'len(sizes) == 10 and sum(sizes) == 20']],
  },
  {
    mistake: 'passes over ships of more than four cells',
    language: 'python',
    verdict: 'WA',
    edits: [['sorted(sizes)', 'sorted(s for s in sizes if s <= 4)']],
  },
  {
    mistake: 'takes the blank lines for rows',
    language: 'python',
    verdict: 'RE',
    edits: [['.split()', '.split("\\n")']],
  },
  {
    mistake: 'ignores contact at corners',
    language: 'cpp',
    verdict: 'WA',
    common: true,
    edits: [['if (is_star(row + 1, column + side)) return false;', '']],
  },
];
