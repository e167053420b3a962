/** The position of a replay, and its clock. */
export class Replay {
  /** How many steps are shown. */
  step = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly changed: () => void) {}

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  seek(step: number): void {
    this.pause();
    this.step = step;
    this.changed();
  }

  play(length: number, stepMs: number): void {
    this.seek(this.step >= length ? 0 : this.step);
    this.#timer = setInterval(() => {
      if (++this.step >= length) this.pause();
      this.changed();
    }, stepMs);
  }

  pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
