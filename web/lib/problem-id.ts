// A variant's id is a problem's id with parameters: `last-boat:ship=L3`. Only the core reads those.

export const isVariantId = (id: string) => id.includes(':');

/** The id without its parameters. */
export const familyOf = (id: string) => id.replace(/:.*/s, '');
