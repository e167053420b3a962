// A link's fragment is `v1.` and then the snapshot: JSON, zlib, base64url. A shared game is packed in
// the same way. The checksum of zlib tells a link that was cut or mistyped from a whole one.
import * as v from 'valibot';
import type { Snapshot, SnapshotFormat } from './snapshot.js';

const VERSION = 1;

/** Browsers refuse a longer address. */
export const LONGEST_LINK = 1_000_000;

/** A short link can unpack to gigabytes. */
const MAX_UNPACKED_BYTES = 80 * 2 ** 20;

type LinkFault = { fault: 'link.broken' | 'link.newer' };

export type LinkContent = { snapshot: Snapshot } | LinkFault;

/** Undefined if it would be longer than `maxLength`. */
export async function toFragment(content: object, maxLength: number): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(content)]).stream();
  const packed = await new Response(
    json.pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  if ((packed.byteLength * 4) / 3 > maxLength) return undefined;
  return fragmentOfZlib(new Uint8Array(packed));
}

export function fragmentOfZlib(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `v${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

async function unpack(base64url: string): Promise<string> {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  const reader = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const chunks: BlobPart[] = [];
  for (let bytes = 0; bytes <= MAX_UNPACKED_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
    bytes += value.length;
  }
  await reader.cancel();
  throw new RangeError('The link unpacks to too much');
}

/** Reads what `toFragment` wrote. */
export async function parseFragment<Value>(
  fragment: string,
  schema: v.GenericSchema<unknown, Value>,
): Promise<{ value: Value } | LinkFault> {
  const [, version, packed = ''] = fragment.match(/^v(\d+)\.(.*)$/) ?? [];
  if (Number(version) > VERSION) return { fault: 'link.newer' };
  try {
    return { value: v.parse(schema, JSON.parse(await unpack(packed))) };
  } catch {
    return { fault: 'link.broken' };
  }
}

/** `fragment` comes without its `#`. */
export async function fromFragment(fragment: string, format: SnapshotFormat): Promise<LinkContent> {
  const content = await parseFragment(fragment, format.schema);
  return 'fault' in content ? content : { snapshot: content.value };
}
