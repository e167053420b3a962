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
