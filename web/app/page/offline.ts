import type { Offline } from '../../features/feature.js';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Plain http and file:// have no service workers, and a sandboxed frame throws when asked. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/**
 * Caches the app, and notices a new deploy. The files that the page loads after its start are
 * named by their hashes, so a tab that stays open across an update never mixes two builds.
 */
export class OfflineSupport implements Offline {
  ready: boolean;
  install: (() => void) | undefined;

  constructor(
    readonly singleFile: boolean,
    private readonly changed: () => void,
  ) {
    this.ready = singleFile;
    addEventListener('beforeinstallprompt', (event) => {
      this.install = () => {
        this.install = undefined;
        changed();
        void (event as InstallPrompt).prompt();
      };
      changed();
    });
  }

  start(offerUpdate: (reload: () => void) => void): void {
    const workers = this.singleFile ? undefined : serviceWorkers();
    workers?.register('sw.js').then(
      (registration) => this.#follow(registration, offerUpdate),
      // The page works without one, and does not claim to be ready.
      () => undefined,
    );
  }

  #follow(
    registration: ServiceWorkerRegistration,
    offerUpdate: (reload: () => void) => void,
  ): void {
    const reload = () => {
      const { waiting } = registration;
      // Another tab may have let the new worker in already.
      if (!waiting) return location.reload();
      waiting.addEventListener(
        'statechange',
        () => waiting.state === 'activated' && location.reload(),
      );
      waiting.postMessage({ type: 'SKIP_WAITING' });
    };
    const review = () => {
      const { active, waiting, installing } = registration;
      for (const worker of [active, waiting, installing])
        worker?.addEventListener('statechange', review);
      this.ready ||= active?.state === 'activated';
      if (active && waiting) offerUpdate(reload);
      this.changed();
    };
    registration.addEventListener('updatefound', review);
    review();
    // An installed app may stay open for weeks.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  }
}
