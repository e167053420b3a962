// WebAssembly cannot jump into a block or a loop. To resume after a call, a function needs to, so
// the blocks and loops around its recursive calls are replaced by a switch in one loop:
//
//   loop $dispatch
//     block $c  block $b  block $a
//       br_table {$a, $b, $c}
//     end  (code at a)  end  (code at b)  end  (code at c)
//   end
import { type Instruction, parseInstructions } from './assembly.js';

interface Construct {
  label: string;
  hasCall: boolean;
}

/** The block or loop that each instruction opens or closes, and those that it may branch to. */
function findConstructs(body: Instruction[], calls: Set<Instruction>) {
  const open: Construct[] = [];
  return body.map((instruction, index): (Construct | undefined)[] => {
    const { name, operand } = instruction;
    if (calls.has(instruction)) for (const construct of open) construct.hasCall = true;
    if (name === 'block' || name === 'loop') {
      open.push({ label: `$label${index}`, hasCall: false });
      return open.slice(-1);
    }
    if (name === 'end_block' || name === 'end_loop') return [open.pop()];
    const depths = name.startsWith('br') ? (operand.match(/\d+/g) ?? []) : [];
    return depths.map((depth) => open.at(-1 - Number(depth)));
  });
}

export interface Flattening {
  body: Instruction[];
  calls: Set<Instruction>;
  /** The local that says where to start: 0 for the beginning, or a call's `entry`. */
  entryLocal: number;
  /** The code for a call, and the code after it, which is where its `entry` leads. */
  rewriteCall(index: number, entry: number): [call: string, after: string];
  /** Ends the body, which must not run on into the code that follows it. */
  ending: string;
}

export function flatten({
  body,
  calls,
  entryLocal,
  rewriteCall,
  ending,
}: Flattening): Instruction[] {
  const code: Instruction[] = [];
  /** The labels of the switch's blocks in the order of their ends, and those that it can jump to. */
  const blocks: string[] = [];
  const entries: string[] = [];
  const loops: [label: string, entry: number][] = [];
  const emit = (text: string) => code.push(...parseInstructions(text));
  const placeLabel = (label: string) => {
    blocks.push(label);
    emit('end_block');
  };
  const placeEntry = () => {
    const label = `$entry${entries.length}`;
    entries.push(label);
    placeLabel(label);
  };

  placeEntry();
  const constructs = findConstructs(body, calls);
  for (const [index, instruction] of body.entries()) {
    const { name } = instruction;
    const named = constructs[index] ?? [];
    const [construct] = named;
    if (calls.has(instruction)) {
      const [call, after] = rewriteCall(index, entries.length);
      emit(call);
      placeEntry();
      emit(after);
    } else if (!construct) {
      code.push(instruction);
    } else if (name.startsWith('br')) {
      const labels = named.map((target) => target?.label).join(', ');
      code.push({ name, operand: name === 'br_table' ? `{${labels}}` : labels });
    } else if (!construct.hasCall) {
      code.push({ name, operand: name.startsWith('end') ? '' : construct.label });
    } else if (name === 'loop') {
      loops.push([construct.label, entries.length]);
      placeEntry();
    } else if (name === 'end_block') {
      placeLabel(construct.label);
    }
  }
  emit(ending);
  // A branch back to a loop's start goes forward to here, and then through the switch.
  for (const [label, entry] of loops) {
    placeLabel(label);
    emit(`i32.const ${entry}\n local.set ${entryLocal}\n br $dispatch`);
  }
  const opening = `loop $dispatch
    ${blocks.map((_, index) => `block ${blocks.at(-1 - index)}`).join('\n')}
    local.get ${entryLocal}
    br_table {${entries.join(', ')}}`;
  return [...parseInstructions(opening), ...code, { name: 'end_loop', operand: '' }];
}
