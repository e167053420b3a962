export default [
  {
    mistake: 'counts rows and columns from 0',
    language: 'python',
    verdict: 'WA',
    edits: [['row + 1, column + 1', 'row, column']],
  },
  {
    mistake: 'does not flush',
    language: 'c',
    verdict: 'TLE',
    edits: [['    fflush(stdout);\n', '']],
  },
  {
    mistake: 'does not end the line of a shot',
    language: 'python',
    verdict: 'TLE',
    edits: [['flush=True', 'end="", flush=True']],
  },
  {
    mistake: 'reads a reply before its first shot',
    language: 'python',
    verdict: 'TLE',
    edits: [['    while True:', '    input()\n    while True:']],
  },
  {
    mistake: 'plays only one game',
    language: 'cpp',
    verdict: 'WA',
    edits: [['game < games', 'game < 1']],
  },
  {
    mistake: 'forgets its misses',
    language: 'python',
    verdict: 'WA',
    edits: [['open_cells.remove((row, column))', 'pass']],
  },
  {
    mistake: 'keeps the fleet of the last game',
    language: 'cpp',
    verdict: 'WA',
    edits: [['afloat[n] = 5 - n;', '{ static int set; if (set++ < 4) afloat[n] = 5 - n; }']],
  },
  {
    mistake: 'takes a hit on another ship for one on the wounded ship',
    language: 'python',
    verdict: 'WA',
    edits: [[' if c in near or not hits]', ']']],
  },
  {
    mistake: 'prints a shot as a pair in brackets',
    language: 'python',
    verdict: 'PE',
    edits: [['row + 1, column + 1', '(row + 1, column + 1)']],
  },
];
