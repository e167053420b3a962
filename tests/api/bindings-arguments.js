// Arguments that the calls in bindings/ share.
export const BOARD = '...\n...\n';
export const LAB = {
  mode: 'count',
  fleet: '2',
  touching: 'none',
  anyNumber: false,
  seed: 1,
  marks: BOARD,
  drawing: '##.\n...\n',
  order: '1 2 3\n4 5 6\n',
};
export const OPTIONS = { stopAtFirstFailure: true, shrink: true, challenge: false };
export const CELLS = [
  [0, 0],
  [0, 1],
];
export const EDITS = [
  { kind: 'paint', cells: CELLS, brush: '*' },
  { kind: 'resize', rows: 2, columns: 2, numbers: '' },
  { kind: 'random', seed: 1 },
  { kind: 'preset', preset: 'rows', seed: 1 },
  ...['erase', 'swap', 'rectangle', 'tap'].map((kind) => ({ kind, cells: CELLS })),
  ...['clear', 'add-part', 'remove-part'].map((kind) => ({ kind })),
];

export const finished = (output) => ({ end: 'finished', output, unsupported: false });
