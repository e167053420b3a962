import { html, nothing } from 'lit';
import type { Scene } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { iconButton } from '../widgets/controls.js';

export interface ReplayModel {
  readonly state: { step: number; isPlaying: boolean };
  seek(step: number): void;
  play(length: number, stepMs: number): void;
}

/** A trace has a sentence to read at each step. */
const TRACE_STEP_MS = 1400;
const BATTLE_MS = 14_000;

/** A battle of a few shots is played slowly enough to follow, and a long one is not sped up further. */
const battleStepMs = (length: number) => Math.min(Math.max(BATTLE_MS / length, 140), 900);

/** The last step that has been shown. */
export const currentStep = ({ steps }: Scene, { state }: ReplayModel) =>
  steps[Math.min(state.step, steps.length) - 1];

export function replayBar(
  t: Translator,
  { scene, replay, isTrace }: { scene: Scene; replay: ReplayModel; isTrace: boolean },
) {
  const { length } = scene.steps;
  if (length === 0) return nothing;
  const { isPlaying } = replay.state;
  const step = Math.min(replay.state.step, length);
  const kind = isTrace || scene.board?.strip ? 'trace' : 'battle';
  const stepMs = kind === 'trace' ? TRACE_STEP_MS : battleStepMs(length);
  const toggle = () => (isPlaying ? replay.seek(step) : replay.play(length, stepMs));
  const label = t.text(
    isPlaying ? 'replay.pause' : kind === 'trace' ? 'trace.play' : 'replay.play',
  );
  const move = (name: 'previous' | 'next', to: number) =>
    kind === 'trace'
      ? iconButton(name, t.text(`trace.${name}`), () => replay.seek(to), {
          disabled: to < 0 || to > length,
          primary: isTrace && name === 'next',
        })
      : nothing;
  return html`<div class="replay">
    ${iconButton(isPlaying ? 'pause' : 'play', label, toggle)}
    ${move('previous', step - 1)} ${move('next', step + 1)}
    <input
      type="range"
      min="0"
      max=${length}
      .value=${String(step)}
      aria-label=${t.text(kind === 'trace' ? 'trace.step' : 'replay.round')}
      @input=${({ target }: { target: HTMLInputElement }) => replay.seek(target.valueAsNumber)}
    />
    <span class="replay-count">${step} / ${length}</span>
  </div>`;
}
