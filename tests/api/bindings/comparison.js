import { modelOf, starterOf } from '../../problem-programs.js';

export default function callComparison(call) {
  const [model, starter] = [modelOf, starterOf].map((read) => ({
    language: 'python',
    code: read('last-boat', 'python'),
  }));
  const program = { ...model, problem: 0 };
  call('matchPrograms', [program, program], [{ models: [model], starters: [starter] }]);
  call('rankBots', [Array(100).fill(60), Array(100).fill(50)]);
}
