// The run-time API of SCORM 1.2, which an LMS puts in a window around the package.

/** The standard has them all return strings. Some LMSs return booleans and numbers. */
export interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(element: string): unknown;
  LMSSetValue(element: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
  LMSGetLastError(): unknown;
}

function apiIn(frame: Window): Api | undefined {
  try {
    const api = Reflect.get(frame, 'API');
    return typeof api?.LMSInitialize === 'function' ? api : undefined;
  } catch {
    // A window of another origin. One above it may be ours again.
    return undefined;
  }
}

/** Looks in the parents, nearest first, and then in the same way from the window that opened them. */
export function findApi(start: Window): Api | undefined {
  const seen = new Set<Window>();
  for (let frame: Window | null = start; frame && !seen.has(frame); ) {
    seen.add(frame);
    const api = apiIn(frame);
    if (api) return api;
    frame = frame.parent === frame ? frame.opener : frame.parent;
  }
  return undefined;
}

/** An exception inside the LMS counts as a refusal. */
function resultOf(call: () => unknown): string {
  try {
    return String(call() ?? '');
  } catch {
    return '';
  }
}

/** Each method that writes returns whether the LMS accepted it. */
export class Lms {
  constructor(private readonly api: Api) {}

  get lastError(): string {
    return resultOf(() => this.api.LMSGetLastError());
  }

  initialize(): boolean {
    return resultOf(() => this.api.LMSInitialize('')) === 'true';
  }

  get(element: string): string {
    return resultOf(() => this.api.LMSGetValue(element));
  }

  set(element: string, value: string): boolean {
    return resultOf(() => this.api.LMSSetValue(element, value)) === 'true';
  }

  commit(): boolean {
    return resultOf(() => this.api.LMSCommit('')) === 'true';
  }

  finish(): boolean {
    return resultOf(() => this.api.LMSFinish('')) === 'true';
  }
}

/** The standard's CMITimespan, HHHH:MM:SS. */
export function timespan(milliseconds: number): string {
  const hours = Math.min(Math.floor(milliseconds / 3_600_000), 9999);
  return String(hours).padStart(2, '0') + new Date(milliseconds).toISOString().slice(13, 19);
}
