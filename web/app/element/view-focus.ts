import type { ReactiveController, ReactiveElement } from 'lit';
import type { AppState } from '../../services/state/app-state.js';

/**
 * When a user goes to another problem or tab, brings its top into view, and keeps the focus from
 * being lost with the control that led there. An element that has no focus is left alone.
 */
export class ViewFocus implements ReactiveController {
  #view: string | undefined;
  #hadFocus = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly app: AppState,
  ) {}

  hostUpdate(): void {
    this.#hadFocus = Boolean(this.host.shadowRoot?.activeElement);
  }

  hostUpdated(): void {
    const root = this.host.shadowRoot;
    const isNewView = this.#view !== this.app.view;
    this.#view = this.app.view;
    if (!root || !isNewView || !this.#hadFocus) return;
    root.querySelector('.header')?.scrollIntoView({ block: 'nearest' });
    if (!root.activeElement?.closest('[role=tab], dialog'))
      root.querySelector<HTMLElement>('#panel')?.focus({ preventScroll: true });
  }
}
