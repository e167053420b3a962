import type { Runtime } from './types.js';

/** What a student writes in. For `other` they run the program themselves, and paste its outputs. */
export const CODINGS = ['python', 'cpp', 'other'] as const;
export type Coding = (typeof CODINGS)[number];

export interface Source {
  coding: Runtime;
  code: string;
}

export const toCoding = (value: unknown) => CODINGS.find((coding) => coding === value);

export function toSource(data: unknown): Source | undefined {
  const { coding, code } = Object(data);
  const isWhole = (coding === 'python' || coding === 'cpp') && typeof code === 'string';
  return isWhole ? { coding, code } : undefined;
}
