// What a game and the core exchange.

export type PlayFunctions = Record<never, never>;
