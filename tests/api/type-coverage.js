// Checks values against the types that TypeScript declares, and records which parts were seen.
import assert from 'node:assert/strict';
import ts from 'typescript';

const { TypeFlags, SymbolFlags } = ts;
const PRIMITIVES = [
  [TypeFlags.String, 'string'],
  [TypeFlags.Number, 'number'],
  [TypeFlags.BigInt, 'bigint'],
  [TypeFlags.Undefined, 'undefined'],
];

const isOptional = (property) => Boolean(property.flags & SymbolFlags.Optional);

/** Each method of an exported interface, by name, with the types of its parameters and result. */
export function readInterface(file, name) {
  const program = ts.createProgram([file], {
    strict: true,
    exactOptionalPropertyTypes: true,
    lib: ['lib.es2022.d.ts'],
    types: [],
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  const declared = checker.getDeclaredTypeOfSymbol(
    checker.tryGetMemberInModuleExports(name, module),
  );
  const typesOf = (parameter) => {
    const type = checker.getTypeOfSymbol(parameter);
    return parameter.valueDeclaration.dotDotDotToken ? checker.getTypeArguments(type) : [type];
  };
  const methods = declared.getProperties().map((method) => {
    const [signature] = checker.getTypeOfSymbol(method).getCallSignatures();
    const parameters = signature.parameters.flatMap(typesOf);
    return [method.name, { parameters, result: signature.getReturnType() }];
  });
  return { checker, methods: new Map(methods) };
}

export class TypeCoverage {
  /** By a field's declaration or a union's type: where it was met, and its members not yet seen. */
  #unseen = new Map();

  constructor(checker) {
    this.checker = checker;
  }

  /** The fields and union members that were declared in a checked type, but never seen. */
  get unseen() {
    return [...this.#unseen.values()].flatMap((members) => [...members.values()]);
  }

  /** Throws unless `value` has just the fields and members that `type` allows. */
  check(value, type, path) {
    const seen = [];
    assert.equal(this.#mismatch(value, type, path, seen), undefined);
    for (const record of seen) record();
  }

  /**
   * `value` behind proxies that fail on reading a field that is not declared. In this use, a field
   * counts as seen once it has been read while it has a value.
   */
  watch(value, type, path) {
    if (typeof value !== 'object' || value.constructor !== Object) return value;
    // A Record declares no fields, and any of its keys may be read.
    if (type.getStringIndexType()) return value;
    const members = type.isUnion() ? type.types : [type];
    const fields = members.flatMap((member) => this.checker.getPropertiesOfType(member));
    for (const field of fields) this.#expectField(field, path);
    return new Proxy(value, {
      get: (_, key) => {
        const named = fields.filter(({ name }) => name === key);
        assert.ok(named.length > 0, `${path}.${String(key)} is read, but not declared`);
        if (value[key] === undefined) return undefined;
        for (const field of named) this.#expectField(field, path).clear();
        return this.watch(value[key], this.checker.getTypeOfSymbol(named[0]), `${path}.${key}`);
      },
    });
  }

  #expect(key, members) {
    if (!this.#unseen.has(key)) this.#unseen.set(key, new Map(members()));
    return this.#unseen.get(key);
  }

  #expectField(field, path) {
    return this.#expect(field.declarations[0], () => [[field, `${path}.${field.name}`]]);
  }

  /** What is wrong, if anything. `seen` collects what to record if the whole value matches. */
  #mismatch(value, type, path, seen) {
    const { checker } = this;
    const wrong = () => `${path} is ${String(value)}, not ${checker.typeToString(type)}`;
    const unless = (isRight) => (isRight ? undefined : wrong());
    if (type.flags & TypeFlags.Unknown) return undefined;
    if (type.isUnion()) return this.#unionMismatch(value, type, path, seen);
    if (type.isLiteral()) return unless(value === type.value);
    if (type.flags & TypeFlags.BooleanLiteral)
      return unless(value === (type === checker.getTrueType()));
    const primitive = PRIMITIVES.find(([flag]) => type.flags & flag);
    if (primitive) return unless(typeof value === primitive[1]);
    if (typeof value !== 'object' || value === null) return wrong();
    if (/^\w+\d+Array$/.test(type.symbol?.name))
      return unless(value.constructor.name === type.symbol.name);

    const isTuple = checker.isTupleType(type);
    if (!isTuple && !checker.isArrayType(type))
      return this.#objectMismatch(value, type, path, seen);
    const items = checker.getTypeArguments(type);
    if (!Array.isArray(value) || (isTuple && value.length !== items.length)) return wrong();
    if (!isTuple) seen.push(() => this.#see(type, `${path}[]`, value.length > 0));
    return value
      .map((item, i) => this.#mismatch(item, items[isTuple ? i : 0], `${path}[${i}]`, seen))
      .find(Boolean);
  }

  /** An array that is always empty would leave its items unchecked. */
  #see(type, path, hasItems) {
    const unseen = this.#expect(type, () => [[type, path]]);
    if (hasItems) unseen.clear();
  }

  #unionMismatch(value, type, path, seen) {
    const mismatches = [];
    for (const member of type.types) {
      const inner = [];
      const mismatch = this.#mismatch(value, member, path, inner);
      if (mismatch) {
        mismatches.push(mismatch);
        continue;
      }
      const describe = (each) => [each, `${path} as ${this.checker.typeToString(each)}`];
      const isRequired = (each) => !(each.flags & (TypeFlags.Undefined | TypeFlags.BooleanLiteral));
      seen.push(...inner, () =>
        this.#expect(type, () => type.types.filter(isRequired).map(describe)).delete(member),
      );
      return undefined;
    }
    return mismatches.join('; ');
  }

  #objectMismatch(value, type, path, seen) {
    const fields = this.checker.getPropertiesOfType(type);
    const absent = fields.find((field) => !isOptional(field) && !(field.name in value));
    if (absent) return `${path}.${absent.name} is missing`;
    for (const field of fields.filter(isOptional)) seen.push(() => this.#expectField(field, path));
    for (const [key, item] of Object.entries(value)) {
      const field = fields.find(({ name }) => name === key);
      const itemType = field ? this.checker.getTypeOfSymbol(field) : type.getStringIndexType();
      if (!itemType) return `${path}.${key} is not declared`;
      const mismatch = this.#mismatch(item, itemType, `${path}.${key}`, seen);
      if (mismatch) return mismatch;
      if (field) seen.push(() => this.#expectField(field, path).clear());
    }
    return undefined;
  }
}
