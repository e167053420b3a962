import type { Endpoint } from 'comlink';

/** A running worker, as a browser or Node provides it. */
export interface Thread {
  endpoint: Endpoint;
  /** Rejects if the worker cannot start, or dies. */
  failure: Promise<never>;
  /** An idle thread must not keep a Node program from ending. */
  setBusy?(busy: boolean): void;
  end(): void;
}

export type StartThread = (source: string) => Thread;

/** A classic Blob worker is the one kind that also starts in a sandboxed frame and from file://. */
export const startBrowserThread: StartThread = (source) => {
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(url);
  return {
    endpoint: worker,
    failure: new Promise((_, reject) => {
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message || 'the worker was not allowed to start'));
      };
    }),
    end() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
};
