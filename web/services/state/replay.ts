import { Store } from '../../lib/store.js';

/** The position of a replay, and its timer. */
export class Replay extends Store<{
  /** How many steps are shown. */
  step: number;
  isPlaying: boolean;
}> {
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(step: number) {
    super({ step, isPlaying: false });
  }

  seek(step: number): void {
    clearInterval(this.#timer);
    if (step !== this.state.step || this.state.isPlaying) this.update({ step, isPlaying: false });
  }

  pause(): void {
    this.seek(this.state.step);
  }

  play(length: number, stepMs: number): void {
    this.seek(this.state.step >= length ? 0 : this.state.step);
    this.update({ isPlaying: true });
    this.#timer = setInterval(() => {
      const step = this.state.step + 1;
      if (step >= length) this.seek(step);
      else this.update({ step });
    }, stepMs);
  }
}
