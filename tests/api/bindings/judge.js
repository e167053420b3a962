import { finished, OPTIONS } from '../bindings-arguments.js';

/** Judges a program that is right until its run number `firstWrong`. Returns all the steps. */
export function judge(call, firstWrong, next = call) {
  const steps = [call('judgeStart', 'equation', OPTIONS)];
  for (let step = steps[0]; step.phase !== 'done'; steps.push(step)) {
    const { output } = call('solve', 'equation', step.input, 0);
    step = next('judgeNext', step.state, finished(steps.length < firstWrong ? output : '99'), 0);
  }
  return steps;
}

/** Judges a right program, which goes on to the challenge. Returns the last step. */
export function passChallenge(call) {
  const tests = call('tests', 'largest-ship', true);
  const answerTo = (text) =>
    tests.find(({ input }) => input === text)?.answer ??
    call('solve', 'largest-ship', text, 0).output;
  let step = call('judgeStart', 'largest-ship', { ...OPTIONS, challenge: true });
  while (step.phase !== 'done')
    step = call('judgeNext', step.state, finished(answerTo(step.input)), 0);
  return step;
}

export default function callJudge(call, { runEnds, testNamings }) {
  for (const naming of testNamings) call('testFiles', 'equation', naming);
  call('runLimits', 'equation');
  for (const end of runEnds) call('judgeRun', 'equation', 'x+1=2', { ...finished('1'), end }, '1');
  const memory = { peakBytes: 2, interpreterBytes: 1 };
  for (const depth of [1, 210, 9000]) {
    call(
      'judgeRun',
      'equation',
      'x+1=2',
      { ...finished(''), end: 'stack', depth, memory },
      undefined,
    );
  }
  judge(call, 1);
  judge(call, call('tests', 'equation', false).length + 1);
  passChallenge(call);
}
