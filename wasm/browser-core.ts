import { CoreClient } from './client.js';
import { startBrowserThread } from './thread.js';

/** The package and every element on a page share this, and so one worker. */
export const core = new CoreClient(startBrowserThread);
