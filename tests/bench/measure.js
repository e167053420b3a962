import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../scripts/lib/run.js';

/** Compiles a program of this folder for this very processor, and returns its path. */
export function buildBaseline(name) {
  const [source, program] = [join(root, `tests/bench/${name}.cpp`), join(root, 'build', name)];
  const flags = ['-std=c++20', '-O3', '-march=native'];
  execFileSync(process.env.CXX ?? 'c++', [...flags, source, '-o', program]);
  return program;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function percentile95(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)];
}

/** The median milliseconds of `runs` calls, after one to warm up. */
export async function time(work, runs) {
  const times = [];
  for (let run = 0; run <= runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times.slice(1));
}

export const ms = (value) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const ratio = (slow, fast) => `${(slow / fast).toFixed(1)}×`;

export function printTable(title, header, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log(`\n### ${title}\n`);
  console.log([header, header.map(() => '---'), ...rows].map(line).join('\n'));
}

/** A generator of numbers in [0, 1) that gives the same ones for a seed. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** A square field with a fifth of its cells taken. */
export function randomField(side) {
  const random = seeded(side);
  const row = () => Array.from({ length: side }, () => (random() < 0.2 ? '*' : '.')).join('');
  return `${side} ${side}\n${Array.from({ length: side }, row).join('\n')}\n`;
}
