export default [
  {
    mistake: 'lets the new ship touch at a corner',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [
      [
        'taken[row * width + x] = True',
        'taken[row * width + x] |= top <= row <= bottom or left <= x <= right',
      ],
    ],
  },
  {
    mistake: 'leaves the last bars on the stack',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['enumerate(heights)', 'enumerate(heights[:-1])']],
  },
  {
    mistake: 'stretches a bar only to the right',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [
      [
        '            bar = heights[rising.pop()]\n            area = bar * (column - rising[-1] - 1)',
        '            first = rising.pop()\n            area = heights[first] * (column - first)',
      ],
    ],
  },
  {
    mistake: 'takes it that one cell is always free',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['print(best)', 'print(max(best, 1))']],
  },
  {
    mistake: 'keeps a bar across a ship',
    language: 'cpp',
    verdict: 'WA',
    edits: [['taken[row][x] ? 0 :', 'taken[row][x] ? heights[x] :']],
  },
];
