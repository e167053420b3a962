const RULES = { rows: 4, columns: 4, fleet: '2 1', touching: 'none' };

export default function callPlay(call) {
  const size = call('boardSize', '....\n'.repeat(4));
  for (const touching of ['corners', 'any']) call('randomFleet', { ...RULES, touching }, 1);
  const [player, computer] = [1, 2].map((seed) => call('randomFleet', RULES, seed));
  const game = { ...RULES, player, computer, shots: [] };

  const [long, short] = player;
  call('turnShip', size, long, 0);
  call('gameView', { ...game, player: [long, call('moveShip', size, short, long[0])] });

  const water = call('gameView', game)
    .computer.marks.map((_, index) => [Math.floor(index / 4), index % 4])
    .find((cell) => !computer.flat().some((taken) => `${taken}` === `${cell}`));
  call('gameView', { ...game, shots: computer[0].slice(0, 1) });
  call('computerShot', { ...game, shots: [water] }, 'exact', 1);
  call('gameView', { ...game, shots: [water, ...player.flat()] });
}
