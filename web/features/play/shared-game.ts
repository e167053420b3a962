import type { Reason } from '../../lib/reason.js';
import { Store } from '../../lib/store.js';
import { type Core, isBrokenRule, toRemark } from '../../services/core/core.js';
import { parseFragment } from '../../services/storage/link.js';
import { gameSchema, type Match } from './game.js';

interface SharedGameData {
  match?: Match;
  /** Why it cannot be shown, in one sentence or two. */
  faults?: Reason[];
}

/** A finished game from a link. It is only looked at, and never stored. */
export class SharedGame extends Store<SharedGameData> {
  readonly opened: Promise<void>;

  constructor(core: Core, packed: string) {
    super({});
    this.opened = open(core, packed).then((data) => this.update(data));
  }
}

async function open(core: Core, packed: string): Promise<SharedGameData> {
  const content = await parseFragment(packed, gameSchema);
  if ('fault' in content) return { faults: [{ key: content.fault }] };
  const game = content.value;
  try {
    const view = await core.call('gameView', [game]);
    return view.isOver ? { match: { game, view } } : { faults: [{ key: 'play.link.unfinished' }] };
  } catch (error) {
    const cause = toRemark(error);
    return { faults: isBrokenRule(error) ? [{ key: 'play.link.damaged' }, cause] : [cause] };
  }
}
