// Lists the files in a zip, and unpacks one at a time. fflate, which writes our zips, checks no
// checksum, and would pass a damaged program on to be judged.
import {
  BlobReader,
  type Entry,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  type GetEntriesOptions,
  ZipReader,
  type ZipReaderConstructorOptions,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { FileError } from './fault.js';

const MEGABYTE = 2 ** 20;

/** The texts `intake.huge`, `intake.crowded` and `intake.over-budget` state these. */
const LARGEST_ZIP = 256 * MEGABYTE;
const LARGEST_ENTRY = 16 * MEGABYTE;
const MOST_ENTRIES = 5000;
const MOST_UNPACKED = 512 * MEGABYTE;

export interface ZipEntry {
  path: string[];
  read(): Promise<Blob>;
}

const OPTIONS: ZipReaderConstructorOptions & GetEntriesOptions = {
  checkCrc32: true,
  useWebWorkers: false,
  // Some writers' two headers of a file differ, and a path such as `../a.py` is only shown.
  strictness: 'tolerant',
  // A name that is not UTF-8 comes from Russian Windows.
  decodeText: (bytes, encoding) =>
    new TextDecoder(encoding === 'utf-8' ? encoding : 'ibm866').decode(bytes),
};

async function entriesOf(zip: Blob): Promise<Entry[]> {
  const entries: Entry[] = [];
  try {
    for await (const entry of new ZipReader(new BlobReader(zip), OPTIONS).getEntriesGenerator())
      if (entries.push(entry) > MOST_ENTRIES) break;
  } catch {
    throw new FileError('intake.cut-zip');
  }
  if (entries.length > MOST_ENTRIES) throw new FileError('intake.crowded');
  return entries;
}

/** Opens zips, and limits what they unpack to in all. */
export class Unpacker {
  #bytesLeft = MOST_UNPACKED;

  async open(zip: Blob): Promise<ZipEntry[]> {
    if (zip.size > LARGEST_ZIP) throw new FileError('intake.huge');
    return (await entriesOf(zip)).flatMap((entry) => {
      // PowerShell writes backslashes.
      const path = entry.filename.normalize().split(/[/\\]/);
      if (entry.directory || !path.at(-1)) return [];
      return { path: path.filter((part) => !/^\.*$/.test(part)), read: () => this.#unpack(entry) };
    });
  }

  async #unpack(entry: FileEntry): Promise<Blob> {
    const { encrypted, uncompressedSize } = entry;
    if (encrypted) throw new FileError('intake.encrypted');
    if (uncompressedSize > LARGEST_ENTRY) throw new FileError('intake.huge');
    if (uncompressedSize > this.#bytesLeft) throw new FileError('intake.over-budget');
    this.#bytesLeft -= uncompressedSize;
    try {
      return new Blob([await entry.arrayBuffer()]);
    } catch (error) {
      const isMethod = error instanceof Error && error.message === ERR_UNSUPPORTED_COMPRESSION;
      throw new FileError(isMethod ? 'intake.method' : 'intake.damaged');
    }
  }
}
