import type { ReactiveController, ReactiveElement } from 'lit';

/** Follows the system's light or dark mode. The board's canvas must be drawn again when it changes. */
export class DarkMode implements ReactiveController {
  readonly #query = matchMedia('(prefers-color-scheme: dark)');
  readonly #update: () => void;

  constructor(host: ReactiveElement) {
    this.#update = () => host.requestUpdate();
    host.addController(this);
  }

  get isOn(): boolean {
    return this.#query.matches;
  }

  hostConnected(): void {
    this.#query.addEventListener('change', this.#update);
  }

  hostDisconnected(): void {
    this.#query.removeEventListener('change', this.#update);
  }
}
