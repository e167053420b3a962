import { CELLS } from '../bindings-arguments.js';

export default function callHand(call, { handActions }) {
  for (const { id: problem } of call('problems')) {
    const { kind, boards } = call('handBoards', problem);
    for (const { input } of boards.slice(0, 1)) {
      for (const action of handActions) {
        const entry = { cells: CELLS, words: [] };
        call('handView', { problem, input, kind, entry, action });
      }
    }
  }
  const request = { problem: 'l-ships', input: '1\n1 1\n*\n', kind: 'words', action: 'check' };
  call('handView', { ...request, entry: { cells: [], words: ['YES'], text: '1' } });
}
