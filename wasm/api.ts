import {
  badArgument,
  callOptions,
  grid,
  index,
  limit,
  positiveInteger,
  puzzle,
  seed,
  seedText,
  string,
  text,
} from './arguments.js';
import type { CoreClient } from './client.js';
import type { SeaBattle } from './interface.js';

function rules(position: unknown) {
  const { fleet, remaining, touching } = Object(position);
  if ((fleet === undefined) === (remaining === undefined)) {
    throw badArgument('A position must have either fleet or remaining.');
  }
  const onlyRemaining = remaining !== undefined;
  const ships = text('fleet', string(onlyRemaining ? 'remaining' : 'fleet', fleet ?? remaining));
  return [ships, string('touching', touching), onlyRemaining] as const;
}

function wholeFleetRules(position: unknown) {
  const [fleet, touching, onlyRemaining] = rules(position);
  if (onlyRemaining) throw badArgument('This method takes fleet, not remaining.');
  return [fleet, touching] as const;
}

const boardOf = (position: unknown) => grid('board', Object(position).board);

export async function createApi(core: CoreClient): Promise<SeaBattle> {
  const api: SeaBattle = {
    problems: async (options) =>
      core.call(options?.all ? 'allProblems' : 'problems', [], callOptions(options)),

    async solve(id, input, options) {
      const part = index('part', options?.part ?? 0);
      return core.call(
        'solve',
        [string('id', id), text('input', input), part],
        callOptions(options),
      );
    },

    async check(id, input, output, options) {
      const texts = [text('input', input), text('output', output)] as const;
      return core.call('check', [string('id', id), ...texts], callOptions(options));
    },

    tests: async (id, options) =>
      core.call('tests', [string('id', id), Boolean(options?.challenge)], callOptions(options)),

    async variant(id, settings, options) {
      const all = callOptions({ ...settings, ...options });
      return core.call('variant', [string('id', id), seedText(settings?.seed)], all);
    },

    count: async (position, options) =>
      core.call('count', [boardOf(position), ...rules(position)], callOptions(options)),

    heatmap: async (position, options) =>
      core.call('heatmap', [boardOf(position), ...rules(position)], callOptions(options)),

    async estimate(position, settings, options) {
      const { samples } = settings ?? {};
      const run = [
        seed(settings?.seed),
        samples === undefined ? samples : positiveInteger('samples', samples),
      ] as const;
      const all = callOptions({ ...settings, ...options });
      return core.call('estimate', [boardOf(position), ...rules(position), ...run], all);
    },

    async sample(position, settings, options) {
      const draw = [
        seed(settings?.seed),
        index('count', settings?.count ?? 1),
        Boolean(settings?.approximate),
      ] as const;
      const all = callOptions({ ...settings, ...options });
      return core.call('sample', [boardOf(position), ...rules(position), ...draw], all);
    },

    async nextShot(position, settings, options) {
      const move = [string('level', settings?.level ?? 'exact'), seed(settings?.seed)] as const;
      const all = callOptions({ ...settings, ...options });
      return core.call('nextShot', [boardOf(position), ...rules(position), ...move], all);
    },

    async validate(position, settings, options) {
      const all = callOptions({ ...settings, ...options });
      const anyNumber = Boolean(settings?.anyNumber);
      return core.call(
        'validate',
        [boardOf(position), ...wholeFleetRules(position), anyNumber],
        all,
      );
    },

    async hardest(battle, options) {
      const order = grid('order', battle?.order);
      const board = battle.board === undefined ? undefined : boardOf(battle);
      return core.call('hardest', [order, board, ...wholeFleetRules(battle)], callOptions(options));
    },

    async solitaire(given, settings, options) {
      const all = callOptions({ ...settings, ...options });
      const most = limit(settings?.limit ?? 2);
      const { solution, ...found } = await core.call('solitaire', [puzzle(given), most], all);
      return solution ? { ...found, solution: JSON.parse(solution) } : found;
    },

    async makeSolitaire(wanted, settings, options) {
      const size = [index('rows', wanted?.rows), index('columns', wanted?.columns)] as const;
      const kind = [
        string('fleet', wanted.fleet),
        string('level', wanted.level ?? 'medium'),
      ] as const;
      const all = callOptions({ ...settings, ...options });
      return core.call('makeSolitaire', [...size, ...kind, seed(settings?.seed)], all);
    },
  };
  // A core that cannot start is reported here, and not by some later call.
  await api.problems();
  // A small count has the engine compiled and optimised before the caller's first real one.
  await api.solve('count-fleets', `7 7\n${'.......\n'.repeat(7)}4 3 2 1\n`);
  return api;
}
