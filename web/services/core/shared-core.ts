// The one worker that the package and all the elements of a page share.
export { core as sharedCore } from '../../../wasm/browser-core.js';
export { createSeaBattle } from '../../../wasm/index.js';
