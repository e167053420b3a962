const CONTROLS = '#panel :is(button, a, summary)';

/** How long a view may take to load and grow to the height that it had. */
const WAIT_MS = 2000;

interface Position {
  scroll: number;
  /** The focused control's index among the view's controls, or -1. */
  focus: number;
}

/** Where the user was in each history entry. The browser would scroll before the view is rendered. */
export class Positions {
  readonly #byEntry = new Map<number, Position>();
  #frame = 0;

  constructor(private readonly root: () => ParentNode) {
    // Across a reload, only the browser knows the position.
    addEventListener('pagehide', () => {
      history.scrollRestoration = 'auto';
    });
  }

  save(key: number): void {
    history.scrollRestoration = 'manual';
    const focus = this.#controls.findIndex((control) => control.matches(':focus'));
    this.#byEntry.set(key, { scroll: scrollY, focus });
  }

  /** An entry that was never left starts at the top. */
  restore(key: number): void {
    const { scroll, focus } = this.#byEntry.get(key) ?? { scroll: 0, focus: -1 };
    const deadline = performance.now() + WAIT_MS;
    const attempt = (time: number) => {
      const isTallEnough = document.documentElement.scrollHeight - innerHeight >= scroll - 1;
      if (scroll > 0 && !isTallEnough && time < deadline) {
        this.#frame = requestAnimationFrame(attempt);
        return;
      }
      this.#controls[focus]?.focus({ preventScroll: true });
      scrollTo(0, scroll);
    };
    cancelAnimationFrame(this.#frame);
    if (this.#byEntry.has(key)) this.#frame = requestAnimationFrame(attempt);
    else scrollTo(0, 0);
  }

  get #controls(): HTMLElement[] {
    return [...this.root().querySelectorAll<HTMLElement>(CONTROLS)];
  }
}
