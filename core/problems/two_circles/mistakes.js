export default [
  {
    mistake: 'forgets that one circle may lie inside the other',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['apart or nested', 'apart']],
  },
  {
    mistake: 'does not count touching from outside',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['> (r1 + r2)', '>= (r1 + r2)']],
  },
  {
    mistake: 'does not count touching from inside',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['< (r1 - r2) ** 2', '<= (r1 - r2) ** 2 and r1 != r2']],
  },
  {
    mistake: 'says NO to any circles with one centre, even identical ones',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['apart or nested', 'apart or nested or distance_squared == 0']],
  },
  {
    mistake: 'takes the first circle to be the larger',
    language: 'python',
    verdict: 'WA',
    edits: [['nested = ', 'nested = r1 > r2 and ']],
  },
];
