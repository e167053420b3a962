export default function callGunner(call) {
  const { id, samples } = call('allProblems').find(({ interactive }) => interactive);
  const [{ input, output }] = samples;
  call('runLimits', id);
  call('dialogue', id, call('interactorInput', id, input), output, 5);
  const twice = `2${input.slice(1)}${input.slice(2)}`;
  call('games', twice, output + output, 'finished');
  call('games', input, '1 1\n1 1\n', 'crashed');
}
