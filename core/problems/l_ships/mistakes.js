export default [
  {
    mistake: 'ignores contact at a corner',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [[' or touches(group, stars)', '']],
  },
  {
    mistake: 'checks only the square box and the number of cells',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['all(r == row or c == column for r, c in group)', 'len(group) == 2 * height - 1']],
  },
  {
    mistake: 'demands an empty bounding box',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [
      ['    sizes = []', '    sizes = []\n    all_stars = set(stars)'],
      [
        'if not is_ship(group) or',
        `rows, columns = zip(*group)
        boxed = [r in rows and c in columns for r, c in all_stars]
        if sum(boxed) > len(group) or not is_ship(group) or`,
      ],
    ],
  },
  {
    mistake: 'allows unequal arms',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [
      [
        'height != width or height > LONGEST_ARM',
        'len(group) not in (1, 3, 5, 7) or (height == 1) != (width == 1)',
      ],
    ],
  },
  {
    mistake: 'allows an L of 9 or more cells',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [[' or height > LONGEST_ARM', '']],
  },
  {
    mistake: 'does not sort the sizes',
    language: 'cpp',
    verdict: 'WA',
    edits: [['  sort(sizes.begin(), sizes.end());\n', '']],
  },
  {
    mistake: 'looks at only one of the two diagonals',
    language: 'python',
    verdict: 'WA',
    edits: [['(-1, -1), (-1, 1), (1, -1), (1, 1)', '(-1, -1), (1, 1)']],
  },
];
