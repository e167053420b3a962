import { BOARD, CELLS, EDITS, LAB } from '../bindings-arguments.js';

export default function callLab(call, { labModes, labBrushes }) {
  for (const mode of labModes) call('labAnalysis', { ...LAB, mode }, {});
  for (const touching of ['corners', 'any'])
    call('labAnalysis', { ...LAB, touching }, { allowSlow: true });
  const learnt = {
    isTooLarge: false,
    total: '',
    exactSeconds: 9,
    foundEffort: 0.001,
    errorRatio: 1,
  };
  for (const round of [1, 3]) call('labAnalysis', LAB, { refinement: { ...learnt, round } });
  const noRoom = { ...LAB, marks: '...o...', fleet: '2 2 2', touching: 'any' };
  call('labAnalysis', noRoom, { refinement: { ...learnt, round: 3 } });
  const packed = {
    drawing: `${'.'.repeat(40)}\n`.repeat(40),
    fleet: '4 3 3 2 2 2 1 1 1 1 '.repeat(26),
  };
  call('labView', { ...LAB, ...packed, mode: 'validate' }, { kind: 'random', seed: 1 });
  for (const labBrush of labBrushes) call('labView', LAB, { kind: 'tap', cells: CELLS, labBrush });
  const twoReadings = {
    ...LAB,
    mode: 'count',
    marks: '..xx.\n.....',
    fleet: '3 2',
    touching: 'any',
  };
  call('labView', twoReadings, { kind: 'tap', cells: [[0, 4]], labBrush: 'sunk' });
  for (const edit of EDITS) call('labView', LAB, edit);
  call('labView', { ...LAB, marks: '?', fleet: '?' }, undefined);
  call('describeFleet', '2');

  const titled = (text) => `Input\n${text}`;
  call('labView', { ...LAB, marks: titled(BOARD) }, undefined);
}
