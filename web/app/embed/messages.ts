// What embed.html and its parent send to each other. docs/embedding.md is the reference.
import * as v from 'valibot';
import { tryParse } from '../../lib/schemas.js';

const ENVELOPE = { source: 'seabattle', version: 1 } as const;

export const createMessage = (type: string, content: object = {}) => ({
  ...ENVELOPE,
  type,
  ...content,
});

/** The message's fields, if it is ours, of this type, and well formed. */
export const parseMessage = <Fields extends v.ObjectEntries>(
  data: unknown,
  type: string,
  fields: Fields,
) => {
  const { source, version } = ENVELOPE;
  const envelope = {
    source: v.literal(source),
    version: v.literal(version),
    type: v.literal(type),
  };
  return v.is(v.object(envelope), data) ? tryParse(v.object(fields), data) : undefined;
};
