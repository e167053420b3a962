import type { BotStanding } from '../../../../../wasm/comparison-types.js';
import { LatestRequest } from '../../../../lib/latest-request.js';
import type { Reason } from '../../../../lib/reason.js';
import { Store } from '../../../../lib/store.js';
import { type Core, toRemark } from '../../../../services/core/core.js';
import type { Compile } from '../../../../services/runner/types.js';
import { type BotResult, playEntrant } from './bots.js';
import type { Entrant } from './types.js';

export interface Player extends Entrant {
  result?: BotResult | undefined;
}

export interface Standing extends BotStanding {
  name: string;
}

export interface TournamentData {
  /** Of the fleets. */
  seed: string;
  players: Player[];
  /** Of the players whose bots have won every game, the best first. */
  standings: Standing[];
  /** The name of the player whose bot is running. */
  playing: string | undefined;
  /** Why the core could not go on. */
  error: Reason | undefined;
}

interface Services {
  core: Core;
  compile: Compile;
  entrants(): Entrant[];
  newSeed(): string;
}

export const isWaiting = ({ result }: Player) => !result || result.kind === 'runtime';

const keyOf = ({ name, bots }: Entrant) => JSON.stringify([name, bots]);

/** A class's bots on one deal of fleets. It is held in memory. */
export class Tournament extends Store<TournamentData> {
  readonly #jobs = new LatestRequest();

  constructor(private readonly services: Services) {
    const seed = services.newSeed();
    super({ seed, players: [], standings: [], playing: undefined, error: undefined });
  }

  /** Takes in the class as it is now. */
  refresh(): Promise<void> {
    return this.#attempt((signal) => this.#show(this.#currentPlayers(), signal));
  }

  /** Goes on from where it was stopped. */
  async play(): Promise<void> {
    const { core, compile } = this.services;
    await this.#attempt(async (signal) => {
      // Files may have been read since the window opened.
      await this.#show(this.#currentPlayers(), signal);
      const waiting = this.state.players.filter(isWaiting);
      this.update({ playing: waiting[0]?.name });
      const problem = await core.call('withSeed', ['gunner', this.state.seed], { signal });
      // If the fleets cannot be dealt, that is no bot's failure.
      await core.call('tests', [problem, false], { signal });
      const job = { core, compile, problem, signal, runnerErrors: new Map() };
      for (const player of waiting) {
        this.update({ playing: player.name });
        const played = { ...player, result: await playEntrant(job, player) };
        const players = this.state.players.map((each) => (each === player ? played : each));
        await this.#show(players, signal);
      }
    });
  }

  stop(): void {
    this.#jobs.cancel();
    this.update({ playing: undefined });
  }

  dealAgain(): Promise<void> {
    const players = this.state.players.map((player) => ({ ...player, result: undefined }));
    this.update({ seed: this.services.newSeed(), players, standings: [] });
    return this.play();
  }

  /** A student whose name and bots are as before keeps their result. */
  #currentPlayers(): Player[] {
    const results = new Map(this.state.players.map((player) => [keyOf(player), player.result]));
    const entrants = this.services.entrants().filter(({ hasBot }) => hasBot);
    return entrants.map((entrant) => ({ ...entrant, result: results.get(keyOf(entrant)) }));
  }

  /** Cancels the job before it, which then changes nothing more. */
  async #attempt(job: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const signal = this.#jobs.next();
    this.update({ error: undefined });
    try {
      await job(signal);
    } catch (error) {
      if (!signal.aborted) this.update({ error: toRemark(error) });
    }
    if (!signal.aborted) this.update({ playing: undefined });
  }

  async #show(players: Player[], signal: AbortSignal): Promise<void> {
    const winners = players.flatMap(({ name, result }) =>
      result?.kind === 'won' ? [{ name, shots: result.shots }] : [],
    );
    const shots = winners.map((winner) => winner.shots);
    const ranked = shots.length
      ? await this.services.core.call('rankBots', [shots], { signal })
      : [];
    signal.throwIfAborted();
    const standings = ranked.map((each) => ({ ...each, name: winners[each.bot]?.name ?? '' }));
    this.update({ players, standings });
  }
}
