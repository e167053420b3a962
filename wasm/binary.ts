import { primary, secondary } from '#core-urls';

export type Part = 'primary' | 'secondary';

/** A module's bytes. The site fetches them; every other bundle carries them as a data URL. */
export async function loadBinary(part: Part): Promise<Uint8Array<ArrayBuffer>> {
  const url = { primary, secondary }[part];
  if (!url) throw new Error(`This bundle has no ${part} module`);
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
