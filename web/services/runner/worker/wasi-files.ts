// Shows a run's Disk to the WASI shim, whose own files have no limit and copy on every write.
import { Fd, wasi } from '@bjorn3/browser_wasi_shim';
import type { VirtualFile } from '../protocol.js';
import type { Disk } from './disk.js';

const ret = wasi.ERRNO_SUCCESS;

const statOf = (file: VirtualFile) =>
  new wasi.Filestat(0n, wasi.FILETYPE_REGULAR_FILE, BigInt(file.size));

class OpenFile extends Fd {
  #position = 0;

  constructor(
    private readonly file: VirtualFile,
    private readonly appends = false,
  ) {
    super();
  }

  override fd_fdstat_get() {
    return { ret, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }

  override fd_filestat_get() {
    return { ret, filestat: statOf(this.file) };
  }

  override fd_fdstat_set_flags() {
    return ret;
  }

  override fd_read(size: number) {
    const data = this.file.read(this.#position, size);
    this.#position += data.length;
    return { ret, data };
  }

  override fd_write(data: Uint8Array) {
    if (this.appends) this.#position = this.file.size;
    this.file.write(this.#position, data);
    this.#position += data.length;
    return { ret, nwritten: data.length };
  }

  override fd_seek(offset: bigint, whence: number) {
    const position = Number(offset) + ([0, this.#position, this.file.size][whence] ?? 0);
    if (position < 0) return { ret: wasi.ERRNO_INVAL, offset: 0n };
    this.#position = position;
    return this.fd_tell();
  }

  override fd_tell() {
    return { ret, offset: BigInt(this.#position) };
  }
}

class Folder extends Fd {
  constructor(private readonly disk: Disk) {
    super();
  }

  override fd_prestat_get() {
    return { ret, prestat: wasi.Prestat.dir('/') };
  }

  override fd_fdstat_get() {
    return { ret, fdstat: new wasi.Fdstat(wasi.FILETYPE_DIRECTORY, 0) };
  }

  override path_filestat_get(_flags: number, path: string) {
    const file = this.disk.find(nameOf(path));
    return file ? { ret, filestat: statOf(file) } : { ret: wasi.ERRNO_NOENT, filestat: null };
  }

  override path_open(...[, path, openFlags, , , flags]: Parameters<Fd['path_open']>) {
    const { disk } = this;
    const name = nameOf(path);
    const file = disk.find(name) ?? (openFlags & wasi.OFLAGS_CREAT ? disk.create(name) : undefined);
    if (!file) {
      disk.noteMissing(name);
      return { ret: wasi.ERRNO_NOENT, fd_obj: null };
    }
    disk.noteOpening(name);
    if (openFlags & wasi.OFLAGS_TRUNC) file.resize(0);
    return { ret, fd_obj: new OpenFile(file, Boolean(flags & wasi.FDFLAGS_APPEND)) };
  }
}

const nameOf = (path: string) => path.slice(0, 255).replace(/^(\.\/)+/, '');

export const descriptorsOf = (disk: Disk): Fd[] => [
  new OpenFile(disk.stdin),
  new OpenFile(disk.stdout, true),
  new OpenFile(disk.stderr, true),
  new Folder(disk),
];
