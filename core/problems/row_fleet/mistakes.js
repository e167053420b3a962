export default [
  {
    mistake: 'puts a gap after the last ship',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['// 2 - 1', '// 2']],
  },
  {
    mistake: 'forgets the gaps',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['ship_cells + gaps', 'ship_cells']],
  },
  {
    mistake: 'divides in floating point',
    language: 'python',
    verdict: 'WA',
    edits: [['// 6', '/ 6']],
  },
  {
    mistake: 'stops its search at a million',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['2_000_000', '1_000_000']],
  },
  {
    mistake: 'takes the first fleet to fit always',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['= 0, 2', '= 1, 2']],
  },
  {
    mistake: 'searches up to n, and overflows',
    language: 'cpp',
    verdict: 'WA',
    common: true,
    edits: [['too_long = 2000000', 'too_long = cells + 1']],
  },
];
