// Made by the build; vite.config.ts says where each is.

declare module '#core-glue' {
  export default function createCore(options: {
    onProgress(fraction: number): void;
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<
    Record<string, (...args: unknown[]) => import('./protocol.js').Outcome> & {
      maxTextBytes: number;
    }
  >;
}

/** urls-whole.ts or urls-split.ts. */
declare module '#core-urls' {
  export const primary: string;
  export const secondary: string | undefined;
}

declare module '#wasm/*?url' {
  const url: string;
  export default url;
}

declare module '#core-worker?raw' {
  const source: string;
  export default source;
}
