import { CELLS } from '../bindings-arguments.js';

export default function callReview(call) {
  const shots = [[1, 0], ...CELLS, [2, 2]];
  const log = { rows: 3, columns: 3, touching: 'none', ships: [CELLS, [[2, 2]]], shots };
  call('shotOdds', log);
  call('finalBoard', log);
  for (const shot of shots.keys()) call('reviewShot', log, shot);
  for (const isHit of [true, false]) call('reviewSummary', [{ odds: 0.5, bestOdds: 1, isHit }]);
  call('reviewSummary', []);
}
