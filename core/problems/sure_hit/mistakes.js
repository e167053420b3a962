export default [
  {
    mistake: 'shoots at every place',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['ends[: len(ends) - ships + 1]', 'ends']],
  },
  {
    mistake: 'shoots at the first cell of each place',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['append(cell)', 'append(cell - length + 1)']],
  },
  {
    mistake: 'leaves as many places as there are ships',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['ships + 1]', 'ships]']],
  },
  {
    mistake: 'keeps water between ships',
    language: 'python',
    verdict: 'WA',
    common: true,
    edits: [['        free = 0', '        free = -1']],
  },
  {
    mistake: 'counts on across a miss',
    language: 'cpp',
    verdict: 'WA',
    common: true,
    edits: [['free_cells + 1 : 0', 'free_cells + 1 : free_cells']],
  },
];
