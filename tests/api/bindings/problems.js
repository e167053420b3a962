import { BOARD, CELLS, EDITS } from '../bindings-arguments.js';

export default function callProblems(call) {
  for (const { id: problem, opening: input } of call('problems')) {
    call('solve', problem, input, 0);
    call('view', { problem, input, part: 0, cell: [0, 0], trace: true });
    call('view', { problem, input, part: 0, allowOutline: true });
  }
  call('decode', new Uint8Array([49]));
  call('solve', 'row-fleet', '1000000', 0);
  call('solve', 'l-ships', BOARD, 0);
  call('check', 'last-boat', '3 2\n..\n..\n', '1');
  call('inspect', 'last-boat', BOARD, 0, [0, 0]);
  const order = call('tests', 'hardest-fleet', true)[0].input;
  call('statistic', 'hardest-fleet', order);

  const request = { problem: 'last-boat', input: BOARD, part: 0 };
  for (const edit of EDITS) call('view', { ...request, edit });
  call('view', { ...request, input: '*', edit: { kind: 'tap', cells: CELLS } });
  call('view', { ...request, input: '?', output: '1', showMistake: true, concealed: true });
  call('view', { ...request, allowSlow: true, knownAnswer: '6\n' });
  const sketch = { input: order, output: '', isSketch: true, edit: { kind: 'clear' } };
  call('view', { ...request, problem: 'hardest-fleet', ...sketch });
}
