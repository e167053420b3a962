export default [
  {
    mistake: 'counts a ship of one cell twice',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['if length > 1:', 'if length > 0:']],
  },
  {
    mistake: 'reads the row before the column',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['x, y, size =', 'y, x, size =']],
  },
  {
    mistake: 'steps back after a zone inside a wider one',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['max(free_from, right)', 'right']],
  },
  {
    mistake: 'does not sort the zones',
    language: 'python',
    verdict: 'WA',
    edits: [['sorted(zones) +', 'zones +']],
  },
  {
    mistake: 'lets a short gap count against the sum',
    language: 'python',
    verdict: 'WA',
    edits: [['max(left - free_from - length + 1, 0)', 'left - free_from - length + 1']],
  },
  {
    mistake: 'adds up in single precision',
    language: 'cpp',
    verdict: 'WA',
    edits: [['long long ways = 0;', 'float ways = 0;']],
  },
];
