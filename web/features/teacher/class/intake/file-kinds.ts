// What a file is, by its name.
import { languageOfFile } from '../../../../services/runner/languages/index.js';

/** Sources that cannot run in the page. They are kept, and shown. */
const OTHER_SOURCE =
  /\.(pas|pp|dpr|lpr|java|cs|kt|go|rs|js|ts|bas|vb|rb|php|hs|swift|lua|pl|kum)$/i;

/** What systems, editors and compilers leave beside a program. */
const LITTER_FOLDER =
  /^(__MACOSX|__pycache__|venv|node_modules|CMakeFiles|cmake-build-.*|\.[^.].*)$/;
const LITTER_FILE =
  /^(\..*|thumbs\.db|desktop\.ini)$|\.(o|obj|pyc|ppu|class|pdb|ilk|idb|tlog|dll|bak|cbp|layout|depend|sln|vcxproj|filters|user|lpi|lps|iml)$/i;

export const isSource = (name: string) =>
  languageOfFile(name) !== undefined || OTHER_SOURCE.test(name);

export const isZip = (name: string) => /\.zip$/i.test(name);

export const isOtherArchive = (name: string) => /\.(rar|7z|tar|gz|tgz|xz|bz2)$/i.test(name);

export const isExecutable = (name: string) => /\.exe$|^a\.out$/i.test(name);

export const isLitter = (path: readonly string[]) =>
  LITTER_FILE.test(path.at(-1) ?? '') || path.slice(0, -1).some((part) => LITTER_FOLDER.test(part));

/** No program or table has these control characters. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
export const isBinary = (text: string) => /[\0-\x06\x0e-\x19]/.test(text);
