// The zip that a student runs a program on: the inputs, two scripts and a readme. It has no answers.
import { familyOf } from '../../../lib/problem-id.js';
import type { ZipEntry } from '../../../lib/zip.js';
import type { Job } from '../../../services/judge/judging.js';
import windowsScript from './scripts/run.bat?raw';
import unixScript from './scripts/run.sh?raw';

/** Those that the scripts look for, the likeliest first. */
export const SOURCE_EXTENSIONS =
  'pas pp dpr lpr cpp cc c cs java kt py go rs js bas vb rb pl php hs lua'.split(' ');

/** A stock problem's id is of [a-z-], so a shell and a file system take this name as it is. */
export const resultsFileName = (problem: string) => `results-${familyOf(problem)}.txt`;

const withCrLf = (text: string) => text.replace(/\r?\n/g, '\r\n');

const fill = (script: string, values: Record<string, string | number>) =>
  script.replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(values[name]));

/** A variant's id may hold any text, so it is only in the header, which the scripts copy unread. */
export async function testKit({ core, problem, signal }: Job, readme: string): Promise<ZipEntry[]> {
  const { header, inputs, slowRuns } = await core.call('scriptInputs', [problem], { signal });
  const { seconds, outputBytes, files, stated } = await core.call('runLimits', [problem], {
    signal,
  });
  const common = {
    results: resultsFileName(problem),
    lastTest: inputs.length,
    slowRuns,
    outputBytes,
    extensions: SOURCE_EXTENSIONS.join(' '),
  };
  const inBothCases = (names: string[]) => names.flatMap((name) => [name, name.toUpperCase()]);
  const unix = fill(unixScript, {
    ...common,
    seconds: Math.ceil(seconds),
    stackKilobytes: stated.megabytes * 1024,
    inputFiles: inBothCases(files.inputs).join(' '),
    outputFiles: inBothCases(files.outputs).join(' '),
  });
  const windows = fill(windowsScript, {
    ...common,
    inputFiles: files.inputs.join(' '),
    outputFiles: files.outputs.join(' '),
  });
  return [
    // Windows 7's Notepad needs the byte order mark and these line ends.
    { path: 'readme.txt', text: `\uFEFF${withCrLf(readme)}\r\n` },
    { path: 'run.bat', text: withCrLf(windows) },
    { path: 'run.sh', text: unix.replaceAll('\r', ''), isExecutable: true },
    { path: 'tests/header.txt', text: header },
    ...inputs.map((text, i) => ({ path: `tests/${i + 1}.txt`, text })),
  ];
}
