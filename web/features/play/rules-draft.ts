import type { FleetEntry } from '../../../wasm/lab-types.js';
import type { PlayRules } from '../../../wasm/play-types.js';
import type { Remark } from '../../../wasm/types.js';
import { LatestRequest } from '../../lib/latest-request.js';
import { Store } from '../../lib/store.js';
import { type Core, toRemark } from '../../services/core/core.js';
import { shipNotation } from '../../services/core/queries.js';
import type { GameRules } from '../../ui/fleet/presets.js';

interface RulesData {
  rules: PlayRules;
  /** Stays as it was while the fleet's text is broken. */
  ships: FleetEntry[];
  fleetError: Remark | undefined;
  /** Why no game could be dealt by these rules. */
  refusal: Remark | undefined;
  isDealing: boolean;
}

/** The rules while they are edited. The game gets them only with `apply`. */
export class RulesDraft extends Store<RulesData> {
  readonly #description = new LatestRequest();
  readonly #dealing = new LatestRequest();

  constructor(
    private readonly core: Core,
    rules: PlayRules,
  ) {
    super({ rules, ships: [], fleetError: undefined, refusal: undefined, isDealing: false });
    void this.change({});
  }

  async change(change: Partial<PlayRules>): Promise<void> {
    this.cancel();
    const rules = { ...this.state.rules, ...change };
    this.update({ rules, refusal: undefined });
    const signal = this.#description.next();
    try {
      const ships = await this.core.call('describeFleet', [rules.fleet], { signal });
      this.update({ ships, fleetError: undefined });
    } catch (error) {
      if (!signal.aborted) this.update({ fleetError: toRemark(error) });
    }
  }

  /** Takes a board's rules, and its size unless its text is broken. */
  async take({ fleet, touching, board }: GameRules & { board: string }): Promise<void> {
    const size = await this.core.call('boardSize', [board]).catch(() => undefined);
    await this.change({ fleet, touching, ...size });
  }

  /** Resolves to why the drawing is refused, if it is. */
  async addShip(drawing: string): Promise<Remark | undefined> {
    try {
      const ship = await shipNotation(this.core, drawing);
      await this.change({ fleet: `${this.state.rules.fleet.trim()} ${ship}`.trim() });
      return undefined;
    } catch (error) {
      return toRemark(error);
    }
  }

  /** Resolves to whether `deal` took the rules. */
  async apply(deal: (rules: PlayRules, signal: AbortSignal) => Promise<void>): Promise<boolean> {
    const signal = this.#dealing.next();
    this.update({ isDealing: true, refusal: undefined });
    try {
      await deal(this.state.rules, signal);
      return true;
    } catch (error) {
      if (!signal.aborted) this.update({ refusal: toRemark(error) });
      return false;
    } finally {
      if (!signal.aborted) this.update({ isDealing: false });
    }
  }

  /** Stops `apply`, which a crowded fleet may keep busy for long. */
  cancel(): void {
    this.#dealing.cancel();
    this.update({ isDealing: false });
  }
}
