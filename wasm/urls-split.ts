// The core in two parts, for the site, which fetches the second only if it is called.
export { default as primary } from '#wasm/primary.wasm?url';
export { default as secondary } from '#wasm/secondary.wasm?url';
