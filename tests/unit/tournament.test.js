import { expect, test } from 'vitest';
import { sourceAttempt } from '../../web/features/teacher/class/attempts.js';
import { entrantOf } from '../../web/features/teacher/class/entrants.js';
import { Tournament } from '../../web/features/teacher/class/tournament/tournament.js';
import { RunnerError } from '../../web/services/runner/types.js';
import { realCore } from './support.js';

const CELLS = Array.from({ length: 100 }, (_, cell) => cell);
const ORDERS = { forward: CELLS, backward: CELLS.toReversed() };
const fleetsOf = (input) => input.replace(/[^.#]/g, '').match(/.{100}/g);
const shotsAt = (fleet, order) =>
  order.slice(0, order.findLastIndex((cell) => fleet[cell] === '#') + 1);
const lineOf = (cell) => `${Math.floor(cell / 10) + 1} ${(cell % 10) + 1}\n`;

/** A bot's code is the name of its order of shots, or of the way in which it fails. */
function setUp(entrants, beforeRun = () => {}) {
  const runs = [];
  const compile = async ({ code }) => {
    if (code === 'typo') return { errors: [{ message: 'typo' }], log: '' };
    const run = async (input, _limits, signal) => {
      runs.push({ code, input });
      beforeRun(runs.length);
      signal.throwIfAborted();
      const execution = { end: 'finished', output: '', log: '', milliseconds: 1 };
      if (code === 'repeats') return { ...execution, output: '1 1\n1 1\n' };
      if (!ORDERS[code]) return { ...execution, end: code };
      const shots = fleetsOf(input).flatMap((fleet) => shotsAt(fleet, ORDERS[code]));
      return { ...execution, output: shots.map(lineOf).join('') };
    };
    return { program: { run } };
  };
  let deals = 0;
  const tournament = new Tournament({
    core: realCore,
    compile,
    entrants: () => entrants,
    newSeed: () => `deal${++deals}`,
  });
  return tournament.refresh().then(() => ({ tournament, runs }));
}

/** A student whose cell shows `code`. `drafts` holds their other programs, by extension. */
function entrant(name, code, { extension = 'py', drafts = {} } = {}) {
  const attempts = [[extension, code], ...Object.entries(drafts)].map(([end, text]) =>
    sourceAttempt({}, end, `bot.${end}`, text),
  );
  return entrantOf(name, { cells: [{ column: 'gunner', shown: attempts[0], attempts }] });
}

const outcomes = ({ state }) =>
  state.players.map(({ result }) => result?.result?.verdict ?? result?.kind);

test('all bots play the fleets of the seed that is shown, and a new deal has others', async () => {
  const { tournament, runs } = await setUp([entrant('A', 'forward'), entrant('B', 'backward')]);
  for (const play of [() => tournament.play(), () => tournament.dealAgain()]) {
    await play();
    const { seed, standings } = tournament.state;
    const [{ input }] = await realCore.call('tests', [`gunner:seed=${seed}`, false]);
    expect(runs.slice(-2).map((run) => run.input)).toEqual([input, input]);
    const meanOf = (order) =>
      fleetsOf(input).flatMap((fleet) => shotsAt(fleet, order)).length / 100;
    expect(Object.fromEntries(standings.map(({ name, mean }) => [name, mean]))).toEqual({
      A: meanOf(ORDERS.forward),
      B: meanOf(ORDERS.backward),
    });
  }
  expect(runs[0].input).not.toEqual(runs[2].input);
});

test('a bot that fails is set apart, and the first of a student’s that does not enters', async () => {
  const { tournament, runs } = await setUp([
    ...['repeats', 'crashed', 'time', 'typo'].map((code) => entrant(code, code)),
    entrant('Pascal', 'begin end.', { extension: 'pas' }),
    entrantOf('No bot', { cells: [] }),
    entrant('Three', 'crashed', { drafts: { cpp: 'forward', c: 'backward' } }),
  ]);
  await tournament.play();
  expect(outcomes(tournament)).toEqual(['WA', 'RE', 'TLE', 'compile', 'language', 'won']);
  expect(runs.at(-1).code).toBe('forward');
  expect(tournament.state.standings).toMatchObject([{ name: 'Three', place: 1 }]);
});

test('a stopped tournament goes on, and plays again only a bot that has changed', async () => {
  const entrants = ['A', 'B', 'C'].map((name) => entrant(name, 'forward'));
  const { tournament, runs } = await setUp(entrants, (run) => run === 2 && tournament.stop());
  await tournament.play();
  expect(outcomes(tournament)).toEqual(['won', undefined, undefined]);
  expect(tournament.state.playing).toBeUndefined();
  await tournament.play();
  expect(runs).toHaveLength(4);
  expect(tournament.state.standings.map(({ place }) => place)).toEqual([1, 1, 1]);

  entrants.splice(1, 2, entrant('B', 'backward'));
  await tournament.refresh();
  expect(outcomes(tournament)).toEqual(['won', undefined]);
  expect(tournament.state.standings).toHaveLength(1);
});

test('a language that did not start is tried once a round, and again on Resume', async () => {
  const entrants = ['A', 'B'].map((name) => entrant(name, 'forward'));
  const { tournament, runs } = await setUp(entrants, (run) => {
    if (run === 1) throw new RunnerError('download', 'no network');
  });
  await tournament.play();
  expect([outcomes(tournament), runs.length]).toEqual([['runtime', 'runtime'], 1]);
  await tournament.play();
  expect(outcomes(tournament)).toEqual(['won', 'won']);
});
