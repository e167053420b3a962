export default [
  {
    mistake: 'joins ships at corners',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [
      ['at + width)', 'at + width, at + width - 1, at + width + 1)'],
      ['cells += "-" * width', 'cells += "--" * width'],
    ],
  },
  {
    mistake: 'fills only to the right and down',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['at - 1, at + 1, at - width, ', 'at + 1, ']],
  },
  {
    mistake: 'lets a row run on into the next',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [
      ['columns + 1', 'columns'],
      [' + "-"', ''],
    ],
  },
  {
    mistake: 'fills by recursion',
    language: 'python',
    verdict: 'RE',
    edits: [
      [
        '                letters.add(cells[near])\n                cells[near] = "-"\n                queue.append(near)',
        '                letters |= flood(near)',
      ],
    ],
  },
  {
    mistake: 'remembers a hit from the ship before',
    language: 'cpp',
    verdict: 'WA',
    edits: [['has_intact = has_hit = false;', 'has_intact = false;']],
  },
];
