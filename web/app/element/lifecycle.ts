import type { ReactiveController, ReactiveElement } from 'lit';
import { sharedCore } from '../../services/core/shared-core.js';

interface Callbacks {
  start(): void;
  suspend(): void;
  resume(): void;
}

/** How far from the screen an element starts, so that it is ready when it gets there. */
const START_MARGIN = '200px';

const running = new Set<Lifecycle>();

/** Starts an element when it nears the screen, and frees the worker when the last one is gone. */
export class Lifecycle implements ReactiveController {
  #hasStarted = false;
  #isActivated = false;
  readonly #observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.activate(),
    { rootMargin: START_MARGIN },
  );

  constructor(
    private readonly host: ReactiveElement,
    private readonly callbacks: Callbacks,
  ) {
    host.addController(this);
  }

  /** Starts the element now, or as soon as it is in the document. */
  activate(): void {
    this.#isActivated = true;
    if (!this.host.isConnected || running.has(this)) return;
    this.#observer.disconnect();
    running.add(this);
    if (this.#hasStarted) this.callbacks.resume();
    else this.callbacks.start();
    this.#hasStarted = true;
  }

  hostConnected(): void {
    if (this.#isActivated) this.activate();
    else this.#observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    if (!running.delete(this)) return;
    this.callbacks.suspend();
    if (running.size === 0) sharedCore.release();
  }
}
