export { SeaBattleError } from './error.js';
export type * from './interface.js';
export * from './types.js';
