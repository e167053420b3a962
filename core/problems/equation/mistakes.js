export default [
  {
    mistake: 'loses the sign of an x that is subtracted',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['sign * (int(result) - int(first))', 'int(result) - int(first)']],
  },
  {
    mistake: 'never prints a negative number',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['print(x)', 'print(abs(x))']],
  },
  {
    mistake: 'forgets that x may stand after the equals sign',
    language: 'python',
    verdict: 'RE',
    edits: [
      ['elif second == "x":', 'else:'],
      ['else:\n    x = int(first) + sign * int(second)\n', ''],
    ],
  },
];
