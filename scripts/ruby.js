// Makes ruby.wasm stoppable. Ruby has no hook that sees every loop (`1while 1` fires no trace event, nor does a slow
// regular expression), and a wasm's memory grows without asking. So the module is given two more imports:
//
//   limits.tick()       called once in so many turns of any loop
//   limits.grow(pages)  called in place of `memory.grow`
//
// Its globals are exported too: a call that an import cuts short leaves the stack pointer where it was.
//
// The binary format: https://webassembly.github.io/spec/core/binary/

/** About a tenth of a millisecond of Ruby, so reading the clock costs next to nothing. */
const TURNS_BETWEEN_TICKS = 10_000;

const HEADER_BYTES = 8;
const SECTION = { type: 1, import: 2, global: 6, export: 7, start: 8, element: 9, code: 10 };
const FUNCTION_KIND = 0;
const GLOBAL_KIND = 3;
const FUNCTION_TYPE = 0x60;
const I32 = 0x7f;
const NO_RESULT = 0x40;
const MUTABLE = 1;
const OP = {
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  branchTable: 0x0e,
  call: 0x10,
  globalGet: 0x23,
  globalSet: 0x24,
  memoryGrow: 0x40,
  i32Const: 0x41,
  f32Const: 0x43,
  f64Const: 0x44,
  i32IsZero: 0x45,
  i32Subtract: 0x6b,
  extended: 0xfc,
};

/** How many numbers follow an opcode, as [first opcode, last opcode, count]. One that is not here is refused. */
const OPERANDS = [
  [0x00, 0x01, 0], // unreachable, nop
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x0b, 0x0b, 0], // end
  [0x0c, 0x0d, 1], // br, br_if
  [0x0f, 0x0f, 0], // return
  [0x11, 0x11, 2], // call_indirect
  [0x1a, 0x1b, 0], // drop, select
  [0x20, 0x24, 1], // locals and globals
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // memory.size, memory.grow, integer constants
  [0x45, 0xc4, 0], // arithmetic
];
const OPERANDS_BY_OPCODE = Array.from(
  { length: 256 },
  (_, opcode) => OPERANDS.find(([first, last]) => first <= opcode && opcode <= last)?.[2],
);
/** After `OP.extended`: eight conversions, then memory.init, data.drop, memory.copy and memory.fill. */
const EXTENDED_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1];

/** @typedef {{ types: number, functions: number, globals: number }} Counts The index that each new item gets. */

/**
 * @param {Uint8Array} wasm The published ruby.wasm.
 * @returns {Uint8Array<ArrayBuffer>} The one that the Ruby adapter needs.
 */
export function addLimits(wasm) {
  const sections = readSections(wasm);
  /** @param {number} id */
  const countOf = (id) => new Reader(sections.find((section) => section.id === id)?.bytes ?? Uint8Array.of(0)).number();
  // ruby.wasm imports nothing but functions.
  const counts = { types: countOf(SECTION.type), functions: countOf(SECTION.import), globals: countOf(SECTION.global) };
  const rewritten = sections.flatMap(({ id, bytes }) => [[id], sized(rewriteSection(id, new Reader(bytes), counts))]);
  return join([wasm.subarray(0, HEADER_BYTES), ...rewritten]);
}

/** @param {Uint8Array} wasm */
function readSections(wasm) {
  const reader = new Reader(wasm.subarray(HEADER_BYTES));
  const sections = [];
  while (!reader.isDone()) sections.push({ id: reader.byte(), bytes: reader.take(reader.number()) });
  return sections;
}

/**
 * @param {number} id
 * @param {Reader} reader
 * @param {Counts} counts
 * @returns {Uint8Array}
 */
function rewriteSection(id, reader, counts) {
  switch (id) {
    case SECTION.type:
      return append(reader, [
        [FUNCTION_TYPE, 0, 0],
        [FUNCTION_TYPE, 1, I32, 1, I32],
      ]);
    case SECTION.import:
      return append(reader, [importOf("tick", counts.types), importOf("grow", counts.types + 1)]);
    case SECTION.global:
      return append(reader, [[I32, MUTABLE, OP.i32Const, ...encode(TURNS_BETWEEN_TICKS), OP.end]]);
    case SECTION.export:
      return append(new Reader(mapItems(reader, () => rewriteExport(reader, counts))), exportGlobals(counts));
    case SECTION.start:
      return join([renumber(reader.number(), counts)]);
    case SECTION.element:
      return mapItems(reader, () => rewriteElements(reader, counts));
    case SECTION.code:
      return mapItems(reader, () => sized(rewriteFunction(new Reader(reader.take(reader.number())), counts)));
    default:
      return reader.rest();
  }
}

/** @type {(name: string, type: number) => ArrayLike<number>} */
const importOf = (name, type) =>
  join([sized(Buffer.from("limits")), sized(Buffer.from(name)), [FUNCTION_KIND], encode(type)]);

/** @param {Counts} counts */
const exportGlobals = ({ globals }) =>
  Array.from({ length: globals }, (_, index) => join([sized(Buffer.from(`global ${index}`)), [GLOBAL_KIND, index]]));

/**
 * Imports are numbered first, so the two new ones move every other function up.
 * @type {(index: number, counts: Counts) => number[]}
 */
const renumber = (index, counts) => encode(index < counts.functions ? index : index + 2);

/** @type {(reader: Reader, counts: Counts) => Uint8Array} */
function rewriteExport(reader, counts) {
  const [name, kind, index] = [reader.take(reader.number()), reader.byte(), reader.number()];
  return join([sized(name), [kind], kind === FUNCTION_KIND ? renumber(index, counts) : encode(index)]);
}

/** @type {(reader: Reader, counts: Counts) => Uint8Array} */
function rewriteElements(reader, counts) {
  const [mode, opcode, offset, end] = reader.take(4);
  if (mode !== 0 || opcode !== OP.i32Const || end !== OP.end) throw new Error("An unknown kind of table in ruby.wasm.");
  return join([[mode, opcode, offset, end], mapItems(reader, () => renumber(reader.number(), counts))]);
}

/** @type {(reader: Reader, counts: Counts) => Uint8Array} */
function rewriteFunction(reader, counts) {
  // The locals come first, as pairs of a count and a type.
  reader.skipNumbers(2 * reader.number());
  /** @type {ArrayLike<number>[]} */
  const parts = [];
  let copied = 0;
  while (!reader.isDone()) {
    const start = reader.position;
    const replacement = rewriteInstruction(reader, counts);
    if (!replacement) continue;
    parts.push(reader.bytes.subarray(copied, start), replacement);
    copied = reader.position;
  }
  return join([...parts, reader.bytes.subarray(copied)]);
}

/**
 * Reads one instruction, and gives what replaces it, if anything does.
 * @type {(reader: Reader, counts: Counts) => number[] | undefined}
 */
function rewriteInstruction(reader, counts) {
  const opcode = reader.byte();
  switch (opcode) {
    case OP.call:
      return [OP.call, ...renumber(reader.number(), counts)];
    case OP.loop:
      return [OP.loop, reader.byte(), ...countTurn(counts)];
    case OP.memoryGrow:
      reader.skipNumbers(1);
      return [OP.call, ...encode(counts.functions + 1)];
    default:
      skipOperands(opcode, reader);
      return undefined;
  }
}

/**
 * `if (turns == 0) { turns = TURNS_BETWEEN_TICKS; tick() } turns -= 1`
 * @param {Counts} counts
 */
function countTurn(counts) {
  const get = [OP.globalGet, ...encode(counts.globals)];
  const set = [OP.globalSet, ...encode(counts.globals)];
  const tick = [OP.i32Const, ...encode(TURNS_BETWEEN_TICKS), ...set, OP.call, ...encode(counts.functions)];
  return [...get, OP.i32IsZero, OP.if, NO_RESULT, ...tick, OP.end, ...get, OP.i32Const, 1, OP.i32Subtract, ...set];
}

/** @type {(opcode: number, reader: Reader) => void} */
function skipOperands(opcode, reader) {
  if (opcode === OP.f32Const) reader.take(4);
  else if (opcode === OP.f64Const) reader.take(8);
  else if (opcode === OP.branchTable) reader.skipNumbers(reader.number() + 1);
  else {
    const count = opcode === OP.extended ? EXTENDED_OPERANDS[reader.number()] : OPERANDS_BY_OPCODE[opcode];
    if (count === undefined) throw new Error(`An unknown instruction in ruby.wasm: 0x${opcode.toString(16)}.`);
    reader.skipNumbers(count);
  }
}

/**
 * Adds items to the list that is the rest of the section.
 * @type {(reader: Reader, items: ArrayLike<number>[]) => Uint8Array}
 */
const append = (reader, items) => join([encode(reader.number() + items.length), reader.rest(), ...items]);

/**
 * Rewrites a list. `rewrite` reads one item.
 * @type {(reader: Reader, rewrite: () => ArrayLike<number>) => Uint8Array}
 */
function mapItems(reader, rewrite) {
  const length = reader.number();
  return join([encode(length), ...Array.from({ length }, rewrite)]);
}

/** @type {(bytes: Uint8Array) => Uint8Array} */
const sized = (bytes) => join([encode(bytes.length), bytes]);

/** @param {ArrayLike<number>[]} parts */
function join(parts) {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let position = 0;
  for (const part of parts) {
    bytes.set(part, position);
    position += part.length;
  }
  return bytes;
}

/**
 * LEB128, with the sign bit left clear so that it reads the same as signed and as unsigned.
 * @type {(number: number) => number[]}
 */
const encode = (number) => (number < 0x40 ? [number] : [0x80 | (number & 0x7f), ...encode(number >>> 7)]);

class Reader {
  position = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  isDone() {
    return this.position >= this.bytes.length;
  }

  byte() {
    return this.bytes[this.position++];
  }

  /** @returns {number} An unsigned LEB128. */
  number() {
    const byte = this.byte();
    return byte & 0x80 ? (byte & 0x7f) + 0x80 * this.number() : byte;
  }

  /** @param {number} count */
  skipNumbers(count) {
    for (let skipped = 0; skipped < count; skipped++) this.number();
  }

  /** @param {number} length */
  take(length) {
    this.position += length;
    return this.bytes.subarray(this.position - length, this.position);
  }

  rest() {
    return this.take(this.bytes.length - this.position);
  }
}
