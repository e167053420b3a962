// The two files of a SCORM 1.2 zip that are written for the assignment.
import type { Locale } from '../../../lib/translator.js';
import type { ZipEntry } from '../../../lib/zip.js';
import type { LanguageId } from '../../../services/runner/languages/index.js';

const LAUNCH_PAGE = 'index.html';

export interface ScormPackage {
  /** The assignment's id, and the assignment as its option holds it. */
  id: string;
  packed: string;
  title: string;
  locale: Locale;
  runtimes: readonly LanguageId[];
  /** The paths of the site's files in the zip. */
  paths: readonly string[];
}

/** XML has no way to write a control character. */
const escaped = (text: string) =>
  text
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

// It sets no mastery score, below which an LMS would end the attempt as failed.
const manifest = ({ id, title, paths }: ScormPackage) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="seabattle-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>${escaped(title)}</title>
      <item identifier="assignment" identifierref="page" isvisible="true">
        <title>${escaped(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${LAUNCH_PAGE}">
${[LAUNCH_PAGE, ...paths].map((path) => `      <file href="${escaped(path)}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;

// web/app/scorm/script.ts reads the script's attributes.
const launchPage = ({ packed, title, locale, runtimes }: ScormPackage) => `<!doctype html>
<html lang="${locale}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${escaped(title)}</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="embed.css">
    <script src="seabattle.js" data-scorm="${packed}" data-runtimes="${runtimes.join(' ')}" defer></script>
  </head>
  <body>
    <main>
      <h1>${escaped(title)}</h1>
      <p id="loading">
        <span lang="en">Loading… This needs JavaScript and Chrome 109, Firefox 115, Safari 16.4 or newer.</span>
        <span lang="ru">Загрузка… Нужны JavaScript и современный браузер.</span>
        <span lang="kk">Жүктелуде… JavaScript пен заманауи браузер керек.</span>
      </p>
    </main>
  </body>
</html>
`;

export const packageFiles = (content: ScormPackage): ZipEntry[] => [
  { path: 'imsmanifest.xml', text: manifest(content) },
  { path: LAUNCH_PAGE, text: launchPage(content) },
];
