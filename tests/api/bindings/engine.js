import { BOARD, LAB } from '../bindings-arguments.js';

export default function callEngine(call) {
  const position = [BOARD, '2', 'none', false];
  call('count', ...position);
  call('heatmap', ...position);
  call('estimate', ...position, 1n, undefined);
  call('sample', ...position, 1n, 1, false);
  call('nextShot', ...position, 'exact', 1n);
  const crowded = [
    `${'.'.repeat(30)}\n`.repeat(30),
    '4 3 3 2 2 2 1 1 1 1 '.repeat(9),
    'none',
    false,
  ];
  call('sample', ...crowded, 1n, 1, true);
  call('validate', '#..\n...\n', '2', 'none', false);
  for (const board of [BOARD, new TextEncoder().encode(BOARD), undefined]) {
    call('hardest', LAB.order, board, '2', 'none');
  }

  const titled = (text) => `Input\n${text}`;
  call('heatmap', titled(BOARD), '2', 'none', false);
  call('estimate', titled(BOARD), '2', 'none', false, 1n, 10);
  call('validate', titled(BOARD), '2', 'none', false);
  call('hardest', titled(LAB.order), undefined, '2', 'none');
}
