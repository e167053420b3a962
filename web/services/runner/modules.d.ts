// Made by the build; vite.config.ts says where each lies.

declare module '#runtimes' {
  /** The runtimes of this build: for each file, the pieces of its gzip in order. */
  const runtimes: Partial<Record<string, Record<string, import('./pieces.js').Piece[]>>>;
  export default runtimes;
}

declare module '#sandbox-worker?raw' {
  const source: string;
  export default source;
}

declare module '#wasm/referee.wasm?url' {
  const dataUrl: string;
  export default dataUrl;
}
