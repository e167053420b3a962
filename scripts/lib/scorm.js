// scorm.json: the site's files that go into a SCORM zip, for web/features/teacher/scorm.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'fflate';
import { integrityOf } from './integrity.js';
import { NOTICES } from './notices.js';
import { runtimePieces } from './runtimes.js';

const APP_FILES = ['seabattle.js', 'editor.js', 'embed.css', NOTICES];
/** A piece is base64 of gzip, so zipping takes off only what base64 added. This was measured. */
const PIECE_RATIO = 0.772;

/** @param {string} folder */
export function writeScormList(folder) {
  /** @type {(path: string, runtimes?: string[]) => object} */
  const describe = (path, runtimes) => {
    const bytes = readFileSync(join(folder, path));
    const zippedBytes = /^runtimes\/.*\.js$/.test(path)
      ? Math.round(bytes.length * PIECE_RATIO)
      : deflateSync(bytes, { level: 1 }).length;
    return { path, integrity: integrityOf(bytes), zippedBytes, runtimes };
  };
  const pieces = runtimePieces();
  const runtimes = Object.keys(pieces);
  const list = [
    ...APP_FILES.map((path) => describe(path)),
    ...(runtimes.length > 0 ? [describe('runtimes/NOTICE.txt', runtimes)] : []),
    ...Object.entries(pieces).flatMap(([name, files]) =>
      files.map((file) => describe(`runtimes/${file}`, [name])),
    ),
  ];
  writeFileSync(join(folder, 'scorm.json'), JSON.stringify(list));
}
