import type { Tree } from '@yowasp/clang';
import { type Bytes, type Compiler, MEMORY_BYTES, type PackedFiles } from '../../protocol.js';
import { importPacked, unpack } from '../../worker/unpack.js';
import { deepenStack } from './deep-stack/index.js';
import { parseLog, toCompileError } from './diagnostics.js';
import { applyFixes, type Draft, firstDraft } from './fixes.js';

type Clang = typeof import('@yowasp/clang');

/** What differs between C and C++. */
export interface Dialect {
  fileName: 'main.c' | 'main.cpp';
  flagsFor(source: string): { compile: string[]; link: string[] };
}

const STACK_BYTES = 128 * 2 ** 20;
const WRAPPED = ['sbrk', 'vfprintf', 'vfscanf', 'vfwprintf', 'vfwscanf'];
const LINK_FLAGS = [
  'support.o',
  'formats.o',
  '-lc-printscan-long-double',
  '-lwasi-emulated-process-clocks',
  '-lwasi-emulated-signal',
  ...WRAPPED.map((name) => `-Wl,--wrap=${name}`),
  // With the stack first, running out of it traps and spoils no data.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MEMORY_BYTES}`,
  // The host reads these, to tell a stack overflow and to measure memory.
  '-Wl,--export=__stack_pointer,--export-if-defined=__judge_depth',
];
/** One fix may uncover the need for another. */
const MOST_FIX_ROUNDS = 6;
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

/** A tool has failed, and the message is all that it wrote. */
class BuildError extends Error {}

export class ClangCompiler implements Compiler {
  constructor(
    private readonly clang: Clang,
    private readonly tree: Tree,
    private readonly dialect: Dialect,
  ) {}

  static async start(files: PackedFiles, dialect: Dialect): Promise<ClangCompiler> {
    // The package takes `fetch` as it is imported, and gets its files through it.
    self.fetch = async (url) =>
      new Response(await unpack(files, String(url).replace('file:///', '')), {
        headers: { 'content-type': 'application/wasm' },
      });
    const clang = await importPacked<Clang>(files, 'bundle.js');
    await clang.runLLVM(undefined, {}, { fetchProgress: () => undefined });
    const tree: Tree = {
      include: JSON.parse(new TextDecoder().decode(await unpack(files, 'include.json'))),
    };
    for (const name of Object.keys(files)) {
      if (/\.(o|pch)$/.test(name)) tree[name] = await unpack(files, name);
    }
    return new ClangCompiler(clang, tree, dialect);
  }

  async compile(source: string): ReturnType<Compiler['compile']> {
    let draft = firstDraft(source);
    for (let round = 0; ; round++) {
      try {
        return await this.#build(draft);
      } catch (error) {
        if (!(error instanceof BuildError)) throw error;
        const fixed = round < MOST_FIX_ROUNDS && applyFixes(draft, parseLog(error.message));
        if (!fixed) return toCompileError(error.message, draft.code);
        draft = fixed;
      }
    }
  }

  async #build({ code, preamble }: Draft): Promise<Bytes> {
    const { fileName, flagsFor } = this.dialect;
    const flags = flagsFor(code);
    const compile = (...output: string[]) =>
      this.#run([...flags.compile, '-include', 'preamble.h', ...output, fileName], {
        [fileName]: code,
        'preamble.h': preamble.join('\n'),
      });
    const assembly = new TextDecoder().decode(await compile('-S', '-fno-verbose-asm'));
    const object = await this.#run(['-mexception-handling', '-c', 'main.s'], {
      'main.s': deepenStack(assembly),
    })
      // The assembler does not take all that Clang prints. Such a program keeps the engine's stack.
      .catch(() => compile('-c'));
    return this.#run(['main.o', ...flags.link, ...LINK_FLAGS], { 'main.o': object });
  }

  async #run(args: string[], inputs: Tree): Promise<Bytes> {
    const [product, log] = [collector(), collector()];
    const options = { stdout: product.write, stderr: log.write, decodeASCII: false };
    try {
      // Not to a file: the package copies a whole file at each write, and static arrays are in it.
      await this.clang.commands['clang++'](
        [...args, '-o', '-'],
        { ...this.tree, ...inputs },
        options,
      );
    } catch (error) {
      const crash = error instanceof this.clang.Exit ? '' : `\nThe compiler crashed: ${error}`;
      throw new BuildError((await log.contents().text()) + crash);
    }
    return new Uint8Array(await product.contents().arrayBuffer());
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
    return Number(/^main\.c(?:pp)?:([1-9]\d*)/m.exec(await contents().text())?.[1]) || undefined;
  }
}
