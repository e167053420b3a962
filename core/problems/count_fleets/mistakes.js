export default [
  {
    mistake: 'lays a ship of one cell both ways',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [[' if kind > 0 else [1]', '']],
  },
  {
    mistake: 'forgets the neighbours below and to the left',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [[' | tall >> 1', '']],
  },
  {
    mistake: 'tells equal ships apart',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [
      [
        'counts = {water: 1}',
        'import math\ncounts = {water: math.prod(map(math.factorial, fleet))}',
      ],
    ],
  },
  {
    mistake: 'puts ships on water',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['input().strip() for', 'input().strip().replace("o", ".") for']],
  },
  {
    mistake: 'adds up in 32 bits',
    language: 'cpp',
    verdict: 'WA',
    edits: [['long long total', 'unsigned total']],
  },
];
