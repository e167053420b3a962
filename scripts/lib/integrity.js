import { createHash } from 'node:crypto';

/**
 * A file's hash, as Subresource Integrity writes it.
 * @param {Uint8Array} bytes
 */
export const integrityOf = (bytes) =>
  `sha256-${createHash('sha256').update(bytes).digest('base64')}`;
