// The HTML that a teacher pastes into a lesson.

/** The element's options, by name. */
export type Settings = Record<string, string | undefined>;

// Line breaks and asterisks are escaped too: a site's editor or its Markdown would rework them.
const escapeHtml = (text: string) =>
  text
    .replace(/[&<>"*`[\n\r]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replaceAll('&#38;', '&amp;');

const given = (settings: Settings) =>
  Object.entries(settings).filter((entry): entry is [string, string] => entry[1] !== undefined);

export function iframeSnippet(site: string, settings: Settings, title: string, height: number) {
  // A frame remembers by default, but has no storage unless it keeps its origin.
  const { state, remember, ...parameters } = settings;
  const sandbox = `allow-scripts allow-downloads${remember ? ' allow-same-origin' : ''}`;
  const query = String(new URLSearchParams(given(parameters))).replaceAll('*', '%2A');
  const address = `${new URL('embed.html', site)}?${query}${state ? `#${state}` : ''}`;
  return (
    `<script src="${escapeHtml(String(new URL('resize.js', site)))}"></script>\n` +
    `<iframe src="${escapeHtml(address)}" title="${escapeHtml(title)}" width="100%" ` +
    `height="${height}" frameborder="0" sandbox="${sandbox}"></iframe>`
  );
}

export function scriptSnippet(site: string, settings: Settings) {
  const attributes = given(settings).map(([name, value]) => ` ${name}="${escapeHtml(value)}"`);
  const script = escapeHtml(String(new URL('seabattle.js', site)));
  return (
    `<script src="${script}" data-site="${escapeHtml(site)}" defer></script>\n` +
    `<sea-battle${attributes.join('')}></sea-battle>`
  );
}
