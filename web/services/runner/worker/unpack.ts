import type { Bytes, PackedFiles } from '../protocol.js';

export class DamagedFile extends Error {}

async function decode(script: Blob): Promise<Bytes> {
  const text = atob((await script.text()).split('"')[1] ?? '');
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export async function unpack(files: PackedFiles, name: string): Promise<Bytes> {
  try {
    const gzip = new Blob(await Promise.all((files[name] ?? []).map(decode)));
    const plain = gzip.stream().pipeThrough(new DecompressionStream('gzip'));
    return new Uint8Array(await new Response(plain).arrayBuffer());
  } catch (error) {
    throw new DamagedFile(`${name} does not unpack: ${error}`);
  }
}

export async function importPacked<Module>(files: PackedFiles, name: string): Promise<Module> {
  const source = new TextDecoder().decode(await unpack(files, name));
  // Modules resolve their files against their own address, which a data: URL cannot serve as.
  const placed = source.replaceAll('import.meta.url', '"file:///"');
  const url = `data:text/javascript;charset=utf-8,${encodeURIComponent(placed)}`;
  return import(/* @vite-ignore */ url);
}
