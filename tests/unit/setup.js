// What the page's state needs of a browser: the wasm's bytes, localStorage and its event.
import { setMaxListeners } from 'node:events';
import { readFileSync } from 'node:fs';
import { beforeEach, vi } from 'vitest';
import '../../web/services/texts/index.js';
import '../../web/services/texts/secondary.js';

vi.mock('../../wasm/binary.js', () => ({
  loadBinary: async () => readFileSync(new URL('../../build/wasm/core.wasm', import.meta.url)),
}));

const storageMethods = {
  getItem(key) {
    return this[key] ?? null;
  },
  setItem(key, value) {
    this[key] = value;
  },
  removeItem(key) {
    delete this[key];
  },
};

beforeEach(() => {
  const events = new EventTarget();
  // Every tab that a test opens listens here.
  setMaxListeners(0, events);
  vi.stubGlobal('localStorage', Object.create(storageMethods));
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('dispatchEvent', events.dispatchEvent.bind(events));
  vi.useRealTimers();
});
