// What the tests of run.sh and run.bat share.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { resultsFileName, testKit } from '../../web/features/program/other/test-kit.js';
import { readOutputFile } from '../../web/services/judge/output-file.js';
import { makeFolder, writeFiles } from '../pascal/folder.js';
import { realCore } from './support.js';

export const jobFor = (problem) => ({
  core: realCore,
  problem,
  signal: new AbortController().signal,
});

/** A folder with the problem's unpacked zip. `edit` may change each file's text. */
export async function unpackTests(problem, edit = (_path, content) => content) {
  const folder = makeFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = await testKit(jobFor(problem), '');
  writeFiles(
    folder,
    files.map(({ path, text: content }) => [path, edit(path, content)]),
  );
  const bytes = () => readFileSync(join(folder, resultsFileName(problem)));
  return { folder, bytes, judge: () => readOutputFile(realCore, new Blob([bytes()])) };
}

export async function start(command, args, options) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const streams = [text(child.stdout), text(child.stderr)];
  const [status] = await once(child, 'exit');
  return { status, printed: (await Promise.all(streams)).join('') };
}

/** A variant whose id would run a command in either shell. */
export const HOSTILE_SEED = 'Әли "; touch x; $(touch x) & echo >x %PATH% ^!';
