export default [
  {
    mistake: 'counts the cells of the ships',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [
      ['row > 0 and', 'False and'],
      ['column > 0 and', 'False and'],
    ],
  },
  {
    mistake: 'counts an upright ship once in each row',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['row > 0 and', 'False and']],
  },
  {
    mistake: 'takes the last row for the one above the first',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['row > 0 and ', '']],
  },
  {
    mistake: 'takes the last column for the one before the first',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['column > 0 and ', '']],
  },
  {
    mistake: 'skips the first row',
    language: 'cpp',
    verdict: 'WA',
    edits: [['int row = 0', 'int row = 1']],
  },
];
