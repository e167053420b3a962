import type { Offline } from '../../features/feature.js';
import { Store } from '../../lib/store.js';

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
export class OfflineSupport extends Store<Offline> {
  constructor(private readonly singleFile: boolean) {
    super({ isReady: singleFile, install: undefined });
    addEventListener('beforeinstallprompt', (event) => {
      const install = () => {
        this.update({ install: undefined });
        void (event as InstallPrompt).prompt();
      };
      this.update({ install });
    });
  }

  start(offerUpdate: (reload: () => void) => void): void {
    const workers = this.singleFile ? undefined : serviceWorkers();
    workers?.register('sw.js').then(
      (registration) => this.#watch(registration, offerUpdate),
      // The page works without one, and does not claim to be ready.
      () => undefined,
    );
  }

  #watch(registration: ServiceWorkerRegistration, offerUpdate: (reload: () => void) => void): void {
    const reload = () => {
      const { waiting } = registration;
      // Another tab may have activated the new worker already.
      if (!waiting) return location.reload();
      waiting.addEventListener(
        'statechange',
        () => waiting.state === 'activated' && location.reload(),
      );
      waiting.postMessage({ type: 'SKIP_WAITING' });
    };
    const check = () => {
      const { active, waiting, installing } = registration;
      for (const worker of [active, waiting, installing])
        worker?.addEventListener('statechange', check);
      if (active?.state === 'activated') this.update({ isReady: true });
      if (active && waiting) offerUpdate(reload);
    };
    registration.addEventListener('updatefound', check);
    check();
    // An installed app may stay open for weeks.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  }
}
