// Shows a run's Disk to Emscripten as the working folder, and shuts the rest of its file system.
import type { VirtualFile } from '../../protocol.js';
import type { Disk } from '../../worker/disk.js';

interface Node {
  id: number;
  mode: number;
  node_ops: object;
  stream_ops: object;
}

interface Stream {
  position: number;
}

/** The part of Emscripten's `FS` that is used here. */
export interface FileSystem {
  streams: (Stream | null)[];
  ErrnoError: new (code: number) => Error;
  createNode(parent: Node | null, name: string, mode: number, device: number): Node;
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
  mount(type: { mount(): Node }, options: object, path: string): void;
  unmount(path: string): void;
  chdir(path: string): void;
  open(path: string, flags: number, mode?: number): Stream;
}

const FOLDER = '/work';
const STREAMS = ['stdin', 'stdout', 'stderr'] as const;
const [EACCES, EINVAL, ENOENT] = [2, 28, 44];
const [O_RDONLY, O_WRONLY, O_RDWR, O_CREAT, O_TRUNC, O_APPEND] = [0, 1, 2, 64, 512, 1024];
const O_DIRECTORY = 65536;
const WRITING = O_WRONLY | O_RDWR | O_CREAT | O_TRUNC;
const [FOLDER_MODE, FILE_MODE] = [0o40777, 0o100666];

function attributes({ id, mode }: Node, size: number) {
  const time = new Date(0);
  const fixed = { dev: 1, nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 4096, blocks: 0 };
  return { ...fixed, ino: id, mode, size, atime: time, mtime: time, ctime: time };
}

export class WorkingFolder {
  #disk: Disk | undefined;

  constructor(
    private readonly fs: FileSystem,
    normalize: (path: string) => string,
    library: string,
  ) {
    fs.mkdirTree(FOLDER);
    fs.mount({ mount: () => fs.createNode(null, '/', FOLDER_MODE, 0) }, {}, FOLDER);
    const open = fs.open;
    fs.open = (given, flags, mode) => {
      const path = normalize(given).replace(/^\/dev\/(?=std(in|out|err)$)/, `${FOLDER}/.`);
      const isReadOnly = path === library || path === '/dev/urandom';
      const isAllowed = isReadOnly ? !(flags & WRITING) : path.startsWith(`${FOLDER}/`);
      if (!isReadOnly) this.#noteIfMissing(path, flags);
      if (!isAllowed && path !== '/dev/null') throw new fs.ErrnoError(EACCES);
      return open(path, flags, mode);
    };
  }

  /** Drops the last run's files and descriptors. */
  insert(disk: Disk): void {
    const { fs } = this;
    this.#disk = disk;
    fs.streams.length = 0;
    fs.unmount(FOLDER);
    fs.mount({ mount: () => this.#folderNode(disk) }, {}, FOLDER);
    fs.chdir(FOLDER);
    for (const name of STREAMS) {
      fs.open(`/dev/${name}`, name === 'stdin' ? O_RDONLY : O_WRONLY | O_APPEND);
    }
  }

  #noteIfMissing(path: string, flags: number): void {
    // Python itself opens folders and files of its library, as it looks for a module.
    if (flags & O_DIRECTORY || /^\/(lib|dev)\//.test(path)) return;
    const name = path.startsWith(`${FOLDER}/`) ? path.slice(FOLDER.length + 1) : path;
    const canCreate = flags & O_CREAT && !name.includes('/');
    const isStream = STREAMS.some((stream) => name === `.${stream}`);
    if (!canCreate && !isStream && !this.#disk?.find(name)) this.#disk?.noteMissing(name);
  }

  #folderNode(disk: Disk): Node {
    const folder = this.fs.createNode(null, '/', FOLDER_MODE, 0);
    const nodeFor = (name: string, file: VirtualFile) =>
      this.#fileNode(this.fs.createNode(folder, name, FILE_MODE, 0), file, () =>
        disk.noteOpening(name),
      );
    folder.node_ops = {
      getattr: () => attributes(folder, 0),
      mknod: (_: Node, name: string) => nodeFor(name, disk.create(name)),
      lookup: (_: Node, name: string) => {
        const stream = STREAMS.find((known) => name === `.${known}`);
        const file = stream ? disk[stream] : disk.find(name);
        if (!file) throw new this.fs.ErrnoError(ENOENT);
        return nodeFor(name, file);
      },
    };
    return folder;
  }

  #fileNode(node: Node, file: VirtualFile, open: () => void): Node {
    node.node_ops = {
      getattr: () => attributes(node, file.size),
      setattr: (_: Node, { size }: { size?: number }) => size === undefined || file.resize(size),
    };
    node.stream_ops = {
      open,
      read(_: Stream, heap: Int8Array, start: number, length: number, position: number) {
        const bytes = file.read(position, length);
        heap.set(bytes, start);
        return bytes.length;
      },
      write(_: Stream, heap: Int8Array, start: number, length: number, position: number) {
        file.write(position, heap.subarray(start, start + length));
        return length;
      },
      llseek: (stream: Stream, offset: number, whence: number) => {
        const position = offset + ([0, stream.position, file.size][whence] ?? 0);
        if (position < 0) throw new this.fs.ErrnoError(EINVAL);
        return position;
      },
    };
    return node;
  }
}
