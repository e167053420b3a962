// What stands beside the board: at most five controls. The rest are in the menu.
import { html, nothing } from 'lit';
import type { Screen } from '../../app/views/screen.js';
import type { Key } from '../../lib/translator.js';
import { button, iconButton, select } from '../widgets/controls.js';
import { sizeButton } from './size-form.js';

export const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

export function presetSelect({ t, surface }: Screen, presets: string[]) {
  const label = t.text('control.presets');
  const named = presets.map((name) => [name, t.text(`preset.${name}` as Key)] as const);
  return select(label, [['', label], ...named], '', (preset, element) => {
    if (preset) surface.edit({ kind: 'preset', preset, seed: randomSeed() });
    element.value = '';
  });
}

export function historyButtons({ t, surface }: Screen) {
  const { canUndo, canRedo } = surface.history;
  return [
    iconButton('undo', t.text('control.undo'), () => surface.travel('undo'), {
      disabled: !canUndo,
    }),
    iconButton('redo', t.text('control.redo'), () => surface.travel('redo'), {
      disabled: !canRedo,
    }),
  ];
}

export const clearButton = ({ t, surface }: Screen) =>
  button('clear', t.text('control.clear'), () => surface.edit({ kind: 'clear' }), {
    compact: true,
  });

export const randomButton = ({ t, surface }: Screen) =>
  button('dice', t.text('control.random'), () =>
    surface.edit({ kind: 'random', seed: randomSeed() }),
  );

export function controls(screen: Screen) {
  const { t, desk, bench, scene } = screen;
  const { presets, drawableOutput } = desk.info;
  const isDrawn = scene?.editor === 'cells' || scene?.editor === 'rectangles';
  const sketching = desk.subject === 'sketch';
  const toggleSketch = () => bench.setSketching(!sketching);
  const sketchButton = button('ship', t.text('control.sketch'), toggleSketch, {
    pressed: sketching,
    compact: sketching,
  });
  return html`<div class="controls" role="group" aria-label=${t.text('controls')}>
    ${historyButtons(screen)}
    ${presets.length > 0 ? presetSelect(screen, presets) : randomButton(screen)}
    ${isDrawn || sketching ? clearButton(screen) : nothing}
    ${sizeButton(screen)}
    ${drawableOutput && bench.tab === 'problem' ? sketchButton : nothing}
  </div>`;
}

/** A step-through has a sentence to read at each step. */
const STEP_MS = { battle: 140, walk: 1400 };

export function replayBar({ t, surface, desk, scene }: Screen) {
  const length = scene?.steps.length ?? 0;
  if (length === 0 || surface.error) return nothing;
  const { replay } = surface;
  const step = Math.min(replay.step, length);
  const kind = (surface === desk && desk.isWalking) || scene?.board?.strip ? 'walk' : 'battle';
  const toggle = () => (replay.playing ? replay.seek(step) : replay.play(length, STEP_MS[kind]));
  const label = t.text(
    replay.playing ? 'replay.pause' : kind === 'walk' ? 'walk.play' : 'replay.play',
  );
  const move = (name: 'previous' | 'next', to: number) =>
    kind === 'walk'
      ? iconButton(name, t.text(`walk.${name}`), () => replay.seek(to), {
          disabled: to < 0 || to > length,
          primary: name === 'next',
        })
      : nothing;
  return html`<div class="replay">
    ${iconButton(replay.playing ? 'pause' : 'play', label, toggle, { primary: kind === 'battle' })}
    ${move('previous', step - 1)} ${move('next', step + 1)}
    <input
      type="range"
      min="0"
      max=${length}
      .value=${String(step)}
      aria-label=${t.text(kind === 'walk' ? 'walk.step' : 'replay.round')}
      @input=${({ target }: { target: HTMLInputElement }) => replay.seek(target.valueAsNumber)}
    />
    <span class="replay-count">${step} / ${length}</span>
  </div>`;
}
