import type { Tree } from '@yowasp/clang';
import { type Bytes, type Compiler, MEMORY_BYTES, type PackedFiles } from '../../protocol.js';
import { importPacked, unpack } from '../../worker/unpack.js';
import { readDiagnostics, SOURCE } from './diagnostics.js';
import { COMPILE_FLAGS } from './flags.js';

type Clang = typeof import('@yowasp/clang');

const STACK_BYTES = 64 * 2 ** 20;
const LINK_FLAGS = [
  'support.o',
  '-lc-printscan-long-double',
  '-lwasi-emulated-process-clocks',
  '-lwasi-emulated-signal',
  // With the stack first, running out of it traps and spoils no data.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MEMORY_BYTES},--wrap=sbrk`,
];
const INCLUDES_EVERYTHING = /^[ \t]*#[ \t]*include[ \t]*[<"]bits\/stdc\+\+\.h[>"]/m;
const CODE_SECTION = 10;

/** A stack trace counts from the start of the file, and DWARF from the start of the code. */
function codeOffset(binary: Bytes): number {
  let position = 8;
  while (position < binary.length) {
    const section = binary[position++];
    let size = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = binary[position++] ?? 0;
      size |= (byte & 0x7f) << shift;
    }
    if (section === CODE_SECTION) break;
    position += size;
  }
  return position;
}

/** Collects what a tool writes to a stream. */
function collector() {
  const chunks: Bytes[] = [];
  return {
    write: (bytes: Uint8Array | null) => bytes && chunks.push(bytes.slice()),
    contents: () => new Blob(chunks),
  };
}

class ClangCompiler implements Compiler {
  private constructor(
    private readonly clang: Clang,
    private readonly tree: Tree,
  ) {}

  static async start(files: PackedFiles): Promise<ClangCompiler> {
    // The package takes `fetch` as it is imported, and gets its files through it.
    self.fetch = async (url) =>
      new Response(await unpack(files, String(url).replace('file:///', '')), {
        headers: { 'content-type': 'application/wasm' },
      });
    const clang = await importPacked<Clang>(files, 'bundle.js');
    await clang.runLLVM(undefined, {}, { fetchProgress: () => undefined });
    return new ClangCompiler(clang, {
      'support.o': await unpack(files, 'support.o'),
      'everything.pch': await unpack(files, 'everything.pch'),
      include: {
        'prelude.h': await unpack(files, 'prelude.h'),
        bits: { 'stdc++.h': await unpack(files, 'stdc++.h') },
      },
    });
  }

  async compile(source: string): ReturnType<Compiler['compile']> {
    // Other programs must not get names that they did not ask for.
    const header = INCLUDES_EVERYTHING.test(source)
      ? ['-include-pch', 'everything.pch']
      : ['-include', '/include/prelude.h'];
    const log = collector();
    const make = async (args: string[], inputs: Tree) => {
      const product = collector();
      const options = { stdout: product.write, stderr: log.write, decodeASCII: false };
      // Not to a file: the package copies a whole file at each write, and static arrays are in it.
      await this.clang.commands['clang++'](
        [...args, '-o', '-'],
        { ...this.tree, ...inputs },
        options,
      );
      return new Uint8Array(await product.contents().arrayBuffer());
    };
    try {
      const object = await make([...COMPILE_FLAGS, ...header, '-c', SOURCE], { [SOURCE]: source });
      return await make(['main.o', ...LINK_FLAGS], { 'main.o': object });
    } catch (error) {
      const crash = error instanceof this.clang.Exit ? '' : `\nThe compiler crashed: ${error}`;
      return readDiagnostics((await log.contents().text()) + crash);
    }
  }

  async findLine(binary: Bytes, trace: number[]): Promise<number | undefined> {
    const start = codeOffset(binary);
    const addresses = trace.map((offset) => `0x${(offset - start).toString(16)}`);
    const command = ['symbolizer', '--obj=a.out', '--functions=none', '--basenames', ...addresses];
    const { write, contents } = collector();
    try {
      await this.clang.runLLVM(command, { 'a.out': binary }, { stdout: write, stderr: null });
    } catch {
      return undefined;
    }
    return Number(/^main\.cpp:([1-9]\d*)/m.exec(await contents().text())?.[1]) || undefined;
  }
}

export default ClangCompiler.start;
