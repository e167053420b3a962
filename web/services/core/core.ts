import type { CoreClient } from '../../../wasm/client.js';
import { SeaBattleError, wrapperError } from '../../../wasm/error.js';
import type { Remark } from '../../../wasm/types.js';

/** The client of the worker in which the core runs. State takes it as an argument. */
export type Core = Pick<CoreClient, 'call'>;

export const toRemark = (error: unknown): Remark =>
  (error instanceof SeaBattleError ? error : wrapperError('internal', String(error))).remark;

/** Whether the core has refused its input, and not merely failed to run. */
export const isBrokenRule = (error: unknown) =>
  !['not-loaded', 'unavailable', 'internal'].includes(toRemark(error).code);
