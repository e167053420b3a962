import url from '#core-wasm?url';

/** The wasm's bytes. The site fetches them; every other bundle carries them as a data URL. */
export async function loadBinary(): Promise<Uint8Array<ArrayBuffer>> {
  // Fetching a data URL would need a host page's connect-src to allow it.
  if (url.startsWith('data:')) {
    const text = atob(url.slice(url.indexOf(',') + 1));
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
