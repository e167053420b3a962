// The package's entry in Node.
import { createApi } from './api.js';
import { CoreClient } from './client.js';
import type { SeaBattle } from './interface.js';
import { startNodeThread } from './node-thread.js';

export * from './public.js';

const core = new CoreClient(startNodeThread);

export const createSeaBattle = (): Promise<SeaBattle> => createApi(core);
