import type { Remark } from './types.js';

/** Why a call was turned down. `line` and `column` count from 1 in the original text. */
export class SeaBattleError extends Error {
  override readonly name = 'SeaBattleError';
  readonly code: string;
  declare readonly line?: number;
  declare readonly column?: number;
  /** The same error as data, for translation. */
  readonly remark: Remark;

  constructor(remark: Remark) {
    super(remark.message);
    this.code = remark.code;
    this.remark = remark;
    if (remark.line !== undefined)
      Object.assign(this, { line: remark.line, column: remark.column });
  }
}

/** An error that arises around the core and not in it. */
export function wrapperError(
  code: 'bad-argument' | 'unavailable' | 'not-loaded' | 'internal',
  message: string,
): SeaBattleError {
  const cause = { key: code, args: { detail: message }, english: message };
  return new SeaBattleError({ code, message, cause });
}
