import { realCore } from './support.js';

/** The file that run.sh would leave for a program that is right, but where `isWrong` says so. */
export async function resultsFile(problem, { isWrong = () => false, source = '' } = {}) {
  const { header, inputs } = await realCore.call('scriptInputs', [problem]);
  const block = (key, text) => `${key} ${Buffer.byteLength(text)}\n${text}\n`;
  const parts = [header, 'seconds 5\n'];
  if (source) parts.push(block('name', 'a.pas'), block('source', source));
  for (const [i, input] of inputs.entries()) {
    const { output } = await realCore.call('solve', [problem, input, 0]);
    parts.push(`test ${i + 1}\nexit 0\n`, block('output', isWrong(input, i) ? '777777' : output));
  }
  return new File([...parts, 'end results\n'], 'results.txt');
}
