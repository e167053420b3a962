// The package's entry in browsers.
import { createApi } from './api.js';
import { core } from './browser-core.js';
import type { SeaBattle } from './interface.js';

export * from './public.js';

export const createSeaBattle = (): Promise<SeaBattle> => createApi(core);
