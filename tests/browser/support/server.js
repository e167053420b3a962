import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { root } from '../../../scripts/lib/run.js';

export const SITE = join(root, 'dist/site');

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.txt': 'text/plain',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

const ports = new Set();

/** Whether an address is that of a server which these tests have started. */
export const isServed = (url) => ports.has(new URL(url).port);

export const allowPort = (port) => ports.add(String(port));

/**
 * A static host as plain as a school's: no CORS headers, and no proper type for wasm.
 * `pages` adds paths of its own: `{ body, headers }`. Its `folder` can be changed while it runs, and
 * `refuses(path)` set to drop connections.
 */
export async function serve({ folder, base = '/', pages = {} } = {}) {
  const host = { folder, pages, requests: [] };
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url, 'http://localhost').pathname);
    host.requests.push(path);
    if (host.refuses?.(path)) return response.destroy();
    const file = path.endsWith('/') ? `${path}index.html` : path;
    const fromDisk = () => readFile(join(host.folder, file.slice(base.length))).catch(() => null);
    const body = pages[path]?.body ?? (host.folder && path.startsWith(base) && (await fromDisk()));
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
      ...pages[path]?.headers,
    });
    response.end(body || 'Not found');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  allowPort(server.address().port);
  host.url = `http://127.0.0.1:${server.address().port}${base}`;
  host.close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return host;
}
