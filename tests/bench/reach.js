// The largest square boards that get exact answers: the table of docs/engine.md.
import { createSeaBattle } from 'seabattle';
import { printTable } from './measure.js';

const SIDES = [10, 11, 12, 13, 14, 15, 16, 20, 30, 40, 50, 70, 100];
const FLEETS = { Russian: '4 3 3 2 2 2 1 1 1 1', '`5 4 3 3 2`': '5 4 3 3 2' };

/** A miss off the diagonal, so that no method gains from symmetry. */
function boardOf(side) {
  const rows = Array(side).fill('.'.repeat(side));
  return rows.with(1, `o${'.'.repeat(side - 1)}`);
}

/** Stops the call at its first report past `done`, by which point its memory is granted. */
async function fits(call, done) {
  const stop = new AbortController();
  try {
    await call({ signal: stop.signal, onProgress: (share) => share > done && stop.abort() });
  } catch (error) {
    if (error.code === 'too-large') return false;
    if (!stop.signal.aborted) throw error;
  }
  return true;
}

const sb = await createSeaBattle();
const rows = [];
for (const [name, fleet] of Object.entries(FLEETS)) {
  for (const touching of ['none', 'corners', 'any']) {
    const row = [name, `\`${touching}\``];
    for (const method of ['count', 'heatmap']) {
      let largest = 'none';
      for (const side of SIDES) {
        const position = { board: boardOf(side), fleet, touching };
        if (!(await fits((options) => sb[method](position, options), 0.25))) break;
        largest = `${side}×${side}`;
      }
      row.push(largest);
    }
    rows.push(row);
  }
}
printTable('Exact reach', ['Fleet', 'Touching', 'Count', 'Heat map'], rows);
