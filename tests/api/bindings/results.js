export default function callResults(call) {
  const { header, inputs } = call('scriptInputs', 'equation');
  const file = (exitOf) => {
    const runs = inputs.map((input, i) => {
      const { output } = call('solve', 'equation', input, 0);
      return `test ${i + 1}\nexit ${exitOf(i)}\noutput ${output.length}\n${output}\n`;
    });
    return `${header}seconds 5\n${runs.join('')}end results\n`;
  };
  call(
    'judgeResults',
    file(() => 0),
  );
  call('judgeResults', new TextEncoder().encode(file((i) => ['time', 'output', 1][i] ?? 0)));
}
