export default [
  {
    mistake: 'forgets upright ships',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [[' + down[column][row]', '']],
  },
  {
    mistake: 'takes the better direction, and not the sum',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [
      ['across[row][column] + down[column][row]', 'max(across[row][column], down[column][row])'],
    ],
  },
  {
    mistake: 'lets a short run count against a cell',
    language: 'python',
    verdict: 'WA',
    edits: [['max(reach - length, 0)', 'reach - length']],
  },
  {
    mistake: 'lets a ship reach to the end of a long run',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['min(before, length) + min(after, length)', 'before + after']],
  },
  {
    mistake: 'does not cap a run’s count at k',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['max(reach - length, 0)', 'max(min(before, after, len(run) - length + 1), 0)']],
  },
  {
    mistake: 'skips the first cell of a line',
    language: 'cpp',
    verdict: 'WA',
    edits: [['i >= 1; --i', 'i > 1; --i']],
  },
  {
    mistake: 'prints the column first',
    language: 'python',
    verdict: 'WA',
    edits: [['(row + 1, column + 1)', '(column + 1, row + 1)']],
  },
  {
    mistake: 'prints 0 0 when the ship fits nowhere',
    language: 'cpp',
    verdict: 'WA',
    common: true,
    edits: [['most = -1', 'most = 0']],
  },
];
