// The core in one piece, for the bundles that carry it as a data URL.
export { default as primary } from '#wasm/core.wasm?url';

export const secondary = undefined;
