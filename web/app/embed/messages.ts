// What embed.html and its parent say to each other. docs/embedding.md is the reference.

const ENVELOPE = { source: 'seabattle', version: 1 } as const;

export const wrapMessage = (type: string, content: object = {}) => ({
  ...ENVELOPE,
  type,
  ...content,
});

/** The message's fields, if it is ours and of this type. */
export function openMessage(data: unknown, type: string): Record<string, unknown> | undefined {
  const message = Object(data);
  const isOurs = message.source === ENVELOPE.source && message.version === ENVELOPE.version;
  return isOurs && message.type === type ? message : undefined;
}
