// Lists the files in a zip, and unpacks one at a time.
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { FileError } from './fault.js';

const MEGABYTE = 2 ** 20;

/** The texts `intake.huge`, `intake.crowded` and `intake.over-budget` state these. */
const LARGEST_ZIP = 256 * MEGABYTE;
const LARGEST_ENTRY = 16 * MEGABYTE;
const MOST_ENTRIES = 5000;
const MOST_UNPACKED = 512 * MEGABYTE;

const METHODS = { stored: 0, deflated: 8, aes: 99 };

export interface ZipEntry {
  path: string[];
  read(): Blob;
}

/** Of names that a zip does not mark as UTF-8: macOS writes UTF-8, and Russian Windows CP866. */
function filenameDecoder(bytes: Uint8Array): string {
  const name = utf8.decode(bytes);
  return name.includes('\ufffd') ? cp866.decode(bytes) : name;
}
const [utf8, cp866] = [new TextDecoder(), new TextDecoder('ibm866')];

/** Opens zips, and limits what they unpack to in all. */
export class Unpacker {
  #bytesLeft = MOST_UNPACKED;

  async open(zip: Blob): Promise<ZipEntry[]> {
    if (zip.size > LARGEST_ZIP) throw new FileError('intake.huge');
    const bytes = new Uint8Array(await zip.arrayBuffer());
    const infos: UnzipFileInfo[] = [];
    const filter = (info: UnzipFileInfo) => {
      if (infos.push(info) > MOST_ENTRIES) throw new FileError('intake.crowded');
      return false;
    };
    try {
      // The directory at the end is read, as Moodle's entries do not start with their sizes.
      unzipSync(bytes, { filter, filenameDecoder });
    } catch (error) {
      throw error instanceof FileError ? error : new FileError('intake.cut-zip');
    }
    return infos.flatMap((info, index) => {
      // PowerShell writes backslashes.
      const path = info.name.normalize().split(/[/\\]/);
      if (!path.at(-1)) return [];
      const parts = path.filter((part) => !/^\.*$/.test(part));
      return { path: parts, read: () => this.#unpack(bytes, info, index) };
    });
  }

  #unpack(
    zip: Uint8Array,
    { compression, size, originalSize }: UnzipFileInfo,
    index: number,
  ): Blob {
    // fflate does not tell of encryption. The old kind adds 12 bytes, and spoils deflated data.
    const isStored = compression === METHODS.stored;
    if (compression === METHODS.aes || (isStored && size === originalSize + 12))
      throw new FileError('intake.encrypted');
    if (!isStored && compression !== METHODS.deflated) throw new FileError('intake.method');
    if (Math.max(size, originalSize) > LARGEST_ENTRY) throw new FileError('intake.huge');
    if (originalSize > this.#bytesLeft) throw new FileError('intake.over-budget');
    this.#bytesLeft -= originalSize;
    let next = 0;
    try {
      const [bytes] = Object.values(unzipSync(zip, { filter: () => next++ === index }));
      if (bytes?.length === originalSize) return new Blob([bytes as Uint8Array<ArrayBuffer>]);
    } catch {
      // Reported below, like data of the wrong length.
    }
    throw new FileError('intake.damaged');
  }
}
