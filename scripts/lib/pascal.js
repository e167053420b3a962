// Free Pascal and Wine, for the tests of run.sh and run.bat.
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { canUseApt, installWithApt } from './apt.js';
import { findProgram, root, run, StepError } from './run.js';
import { stage } from './stages.js';

const SOURCES = '/usr/share/fpcsrc';

/** What makes `fpc` build a Windows program. */
const windowsUnits = join(root, 'build/fpc-win64');
export const WINDOWS_FLAGS = ['-n', '-Twin64', `-Fu${windowsUnits}`];

/**
 * @param {string[]} packages Debian's names.
 * @param {() => unknown} isThere
 */
async function provide(packages, isThere) {
  if (!isThere() && canUseApt())
    await stage(`Installing ${packages.join(', ')}`, () => installWithApt(packages));
  if (!isThere()) throw new StepError(`These tests need Debian’s ${packages.join(', ')}.`);
}

export const providePascal = () => provide(['fp-compiler'], () => findProgram('fpc'));

/** Debian ships the compiler's Windows units as source only. A plain program needs four of them. */
async function buildWindowsUnits() {
  const library = join(SOURCES, readdirSync(SOURCES)[0] ?? '', 'rtl');
  const includes = ['inc', 'x86_64', 'win', 'win64', 'objpas'].map(
    (name) => `-Fi${library}/${name}`,
  );
  mkdirSync(windowsUnits, { recursive: true });
  for (const unit of ['win64/system', 'win64/sysinit', 'inc/fpintres', 'objpas/objpas']) {
    const own = unit === 'win64/system' ? ['-Us', '-Sg'] : [];
    const flags = [...WINDOWS_FLAGS, `-FU${windowsUnits}`, ...includes, ...own];
    await run('fpc', [...flags, `${library}/${unit}.pp`], { show: 'on-failure' });
  }
}

export async function provideWine() {
  await providePascal();
  await provide(['wine', 'wine64', 'fpc-source'], () => findProgram('wine') && existsSync(SOURCES));
  if (!existsSync(join(windowsUnits, 'objpas.ppu'))) await buildWindowsUnits();
}
