// Calls that between them return every field of every method's result. shapes.json holds the
// fields that a release has returned.

/** Adds to `found` the type at each path in `value`. A list's items share the path `[]`. */
function collect(value, path, found) {
  const type = Object(value) === value ? value.constructor.name : typeof value;
  found[path] = [...new Set([...(found[path]?.split('|') ?? []), type])].sort().join('|');
  if (type === 'Array') for (const item of value) collect(item, `${path}[]`, found);
  if (type !== 'Object') return;
  for (const [key, field] of Object.entries(value)) {
    // The names of a message's arguments vary with the message.
    collect(field, `${path}.${path.endsWith('.args') ? '*' : key}`, found);
  }
}

const POSITION = { board: ['...', '...'], fleet: '2 1', touching: 'none' };
const errorFields = ({ name, message, code, line, column, remark }) => ({
  name,
  message,
  code,
  line,
  column,
  remark,
});

export const CALLS = {
  problems: (sb) => [sb.problems()],
  solve: (sb) => [
    sb.solve('last-boat', '*..'),
    sb.solve('l-ships', '2 1 1 * 2 2 .* *.', { part: 1 }),
    sb.solve('caught-cheating', '11 3 3\n5\n4 8 6 1 11'),
    sb.solve('one-more-ship', '30000 29500 1\n29500 2 1 H\n1'),
    sb.solve('largest-ship', '5 6 1\n1 1 2 2'),
    sb.solve('two-circles', '0 0 5\n1 0 1'),
    sb.solve('equation', 'x+1=9'),
  ],
  check: (sb) => [sb.check('last-boat', '1 3 *..', '2'), sb.check('equation', 'x+1=9', 'eight')],
  tests: (sb) => [sb.tests('equation')],
  count: (sb) => [sb.count(POSITION)],
  heatmap: (sb) => [sb.heatmap(POSITION)],
  sample: (sb) => [sb.sample(POSITION, { seed: 1, count: 2 })],
  validate: (sb) => [sb.validate({ ...POSITION, board: ['##.', '..#'] })],
  hardest: (sb) => [sb.hardest({ order: [[1, 3, 2]], fleet: '1 1', touching: 'none' })],
  estimate: (sb) => [sb.estimate(POSITION, { seed: 1, samples: 100 })],
  nextShot: (sb) => [sb.nextShot(POSITION, { level: 'hunter', seed: 1 })],
  variant: (sb) => [sb.variant('last-boat', { seed: 'Anna' })],
  solitaire: (sb) => [
    sb.solitaire({ rowSums: [2], columnSums: [1, 1], fleet: '2', board: ['<.'] }, { limit: 1 }),
    sb.solitaire({ rowSums: [2], columnSums: [1, 1], fleet: '2', board: ['>.'] }),
  ],
  makeSolitaire: (sb) => [
    sb.makeSolitaire({ rows: 6, columns: 6, fleet: '3 2 2 1 1 1', level: 'easy' }, { seed: 1 }),
  ],
  error: (sb) => [
    sb.solve('last-boat', '1 2\n.o').catch(errorFields),
    sb.solve('last-boat', '4 3 ... ...').catch(errorFields),
  ],
};

/** The types in what `CALLS[name]` returns, by path. */
export async function shapeOf(sb, name) {
  const found = {};
  for (const result of await Promise.all(CALLS[name](sb))) collect(result, name, found);
  return found;
}
