import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit';
import { Translator } from '../../lib/translator.js';
import { LONGEST_LINK, toFragment } from '../../services/storage/link.js';
import fleetStyles from '../../ui/fleet/fleet.css?inline';
import { reviewStyles } from '../../ui/review/review-view.js';
import { button } from '../../ui/widgets/controls.js';
import { focusHeading } from '../../ui/widgets/heading-focus.js';
import { faultView, loading } from '../../ui/widgets/status.js';
import type { FeatureContext, FeatureInstance } from '../feature.js';
import { type Match, rulesOf } from './game.js';
import { gameView } from './game-view.js';
import playStyles from './play.css?inline';
import { resultView } from './result-view.js';
import { openRulesDialog } from './rules-dialog.js';
import { RulesDraft } from './rules-draft.js';
import { ScreenState } from './screen-state.js';
import seaStyles from './sea.css?inline';

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

export const styles = fleetStyles + reviewStyles + seaStyles + playStyles;

/** The problem of writing a program that plays this game. */
const BOT_PROBLEM = 'gunner';

export function create(context: FeatureContext): FeatureInstance {
  const { app, core, overlays } = context;
  const screen = new ScreenState({
    core,
    storage: app.storage,
    isShown: computed(() => app.state.isRunning && app.state.tab === 'play'),
    link: computed(() => app.options.game),
  });
  const { play } = screen;

  /** For an action that removes the control that began it: the focus goes to the new heading. */
  const refocusing = (action: () => unknown) => async () => {
    await action();
    focusHeading(context.root, '.tab-play h2');
  };
  const restart = refocusing(() => {
    overlays.closeDialog();
    return play.restart();
  });
  const leaveSharedGame = refocusing(() => context.setOption('game', ''));

  function askBeforeRestart(): void {
    const render = () => html`<p>${context.t.text('play.abandon.text')}</p>
      <div class="actions">
        ${button(undefined, context.t.text('play.abandon.no'), () => overlays.closeDialog(), { primary: true })}
        ${button('flag', context.t.text('play.abandon.yes'), restart)}
      </div>`;
    overlays.openDialog({ name: 'abandon', title: 'play.abandon', render });
  }

  function editRules({ game }: Match): void {
    const kind = context.boardKinds.find(({ rulesIn }) => rulesIn);
    const work = kind && app.workOn(kind.id);
    openRulesDialog(context, {
      draft: new RulesDraft(core, rulesOf(game)),
      labRules: work && kind.rulesIn?.(work),
      async deal(rules, signal) {
        await play.setRules(rules, signal);
        screen.selectShip(undefined);
      },
    });
  }

  function ownGame(t: Translator, match: Match) {
    const { isPlacing, selectedShip, showsHint } = screen.state;
    const isUnsaved = app.options.remember && play.isUnsaved && play.isUnfinished;
    return html`${gameView(t, {
      match,
      isPlacing: isPlacing || match.view.conflict !== undefined,
      hint: showsHint && play.isUnfinished ? screen.hint.state : undefined,
      refusedCell: play.state.refusedCell,
      placing: {
        selected: selectedShip,
        onSelect: (ship) => screen.selectShip(ship),
        onMove: (ship, target) => play.moveShip(ship, target),
        onTurn: (ship, pivot) => play.turnShip(ship, pivot),
      },
      onShoot: (cell) => screen.shoot(cell),
      onPlacing: (isOn) => refocusing(() => screen.setPlacing(isOn))(),
      onLevel: (level) => play.setLevel(level),
      onShuffle() {
        screen.selectShip(undefined);
        return play.shuffle();
      },
      onRules: () => editRules(match),
      onHint: () => screen.toggleHint(),
      onNewGame: play.isUnfinished ? askBeforeRestart : restart,
      onReview: refocusing(() => screen.openReview()),
      onShare: context.siteUrl ? context.shareLink : undefined,
    })}${isUnsaved ? html`<p class="help game-unsaved">${t.text('play.unsaved')}</p>` : nothing}`;
  }

  function content() {
    const { t } = context;
    const [shared, review] = [screen.shared.value, screen.review.value];
    if (review) {
      const offersBot =
        app.offersPrograms && app.offeredProblems.some(({ id }) => id === BOT_PROBLEM);
      return resultView(t, {
        ...review,
        isShared: shared !== undefined,
        onSide: (side) => screen.reviewSide(side),
        onPlay: shared ? leaveSharedGame : restart,
        onShare: context.siteUrl ? context.shareLink : undefined,
        onWriteBot:
          offersBot && app.options.panels.has('header')
            ? () => app.startProblem(BOT_PROBLEM)
            : undefined,
      });
    }
    if (shared) {
      const { faults } = shared.state;
      return faults
        ? faultView(t, faults, button('target', t.text('play.own'), leaveSharedGame))
        : loading(t);
    }
    const { match, damage, failure } = play.state;
    const fault = failure
      ? faultView(
          t,
          [failure],
          button('redo', t.text('play.retry'), () => play.retry()),
        )
      : damage &&
        faultView(
          t,
          [{ key: 'play.damaged' }, damage.cause],
          button('redo', t.text('play.new'), restart),
        );
    return html`${fault ?? nothing}${match ? ownGame(t, match) : fault ? nothing : loading(t)}`;
  }

  const columns = () =>
    html`${content()}
      <p class="game-dealing" role="status">${
        play.state.isDealing
          ? html`<span class="waiting">${context.t.text('play.rules.dealing')}</span>`
          : nothing
      }</p>`;

  /** A game goes into a link only once it is over, as it holds the computer's fleet. */
  async function sharedOptions(): Promise<Record<string, string>> {
    const { match } = screen.shared.value?.state ?? play.state;
    const game = match?.view.isOver && (await toFragment(match.game, LONGEST_LINK));
    return game ? { game } : {};
  }

  const linkHelp = () =>
    (screen.shared.value?.state ?? play.state).match?.view.isOver ? undefined : 'play.link.help';

  return { tab: { columns, sharedOptions, linkHelp } };
}
