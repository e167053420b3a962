// Opens the tournament over the whole window, with the services that it needs.
import { nothing } from 'lit';
import { randomSeed } from '../../../../lib/random.js';
import { Runtimes } from '../../../../services/runner/runtimes.js';
import { filesOf } from '../../../../services/texts/problem-files.js';
import { button } from '../../../../ui/widgets/controls.js';
import type { FeatureContext } from '../../../feature.js';
import { Tournament } from './tournament.js';
import { tournamentView } from './tournament-view.js';
import type { Entrant } from './types.js';

export { default as tournamentStyles } from './tournament.css?inline';

export function createTournament(
  context: FeatureContext,
  entrants: () => Entrant[],
  onOpen?: () => void,
) {
  const { core, overlays, root } = context;
  const { compile, downloads } = Runtimes.of(root, context.siteUrl ?? context.scriptUrl);
  const tournament = new Tournament({
    core,
    compile,
    entrants,
    newSeed: () => randomSeed().toString(36),
  });

  const render = () =>
    tournamentView(context.t, {
      ...tournament.state,
      downloads,
      onPlay: () => tournament.play(),
      onStop: () => tournament.stop(),
      onDealAgain: () => tournament.dealAgain(),
    });

  async function open(): Promise<void> {
    onOpen?.();
    // Its texts translate the reasons for a broken rule.
    await filesOf('gunner')?.load();
    await tournament.refresh();
    // In an embed, the class table is a dialog too.
    const previous = overlays.state.dialog;
    if (previous?.name === 'tournament') return;
    const onClose = () => {
      tournament.stop();
      if (previous) overlays.openDialog(previous);
      else overlays.closeDialog();
    };
    overlays.openDialog({ name: 'tournament', title: 'tournament.title', render, onClose });
  }

  return {
    open,
    stop: () => tournament.stop(),
    button: () =>
      entrants().some(({ hasBot }) => hasBot)
        ? button('target', context.t.text('tournament.title'), open)
        : nothing,
  };
}
