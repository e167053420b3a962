import type { ReactiveController, ReactiveElement } from 'lit';
import { core } from '../../../wasm/browser-core.js';

interface Lifecycle {
  start(): void;
  pause(): void;
  resume(): void;
}

/** How far from the screen an element starts, so that it is ready when it gets there. */
const HEAD_START = '200px';

const running = new Set<Presence>();

/** Starts an element when it nears the screen, and frees the worker when the last one is gone. */
export class Presence implements ReactiveController {
  #started = false;
  #wanted = false;
  readonly #watcher = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.wake(),
    { rootMargin: HEAD_START },
  );

  constructor(
    private readonly host: ReactiveElement,
    private readonly lifecycle: Lifecycle,
  ) {
    host.addController(this);
  }

  wake(): void {
    this.#wanted = true;
    if (!this.host.isConnected || running.has(this)) return;
    this.#watcher.disconnect();
    running.add(this);
    if (this.#started) this.lifecycle.resume();
    else this.lifecycle.start();
    this.#started = true;
  }

  hostConnected(): void {
    if (this.#wanted) this.wake();
    else this.#watcher.observe(this.host);
  }

  hostDisconnected(): void {
    this.#watcher.disconnect();
    if (!running.delete(this)) return;
    this.lifecycle.pause();
    if (running.size === 0) core.release();
  }
}
