import { openSync, readSync } from "node:fs";

export interface Weights {
  /** Rows `from` to `to` of a tensor, or all of it. */
  read(name: string, from?: number, to?: number): Float32Array;
  shapeOf(name: string): number[];
  has(name: string): boolean;
}

type Header = Record<string, { dtype: "F32" | "BF16"; shape: number[]; data_offsets: [number, number] }>;

/** A safetensors file, read in place: most of it is the word table, of which a text needs a few rows. */
export function openWeights(file: string): Weights {
  const descriptor = openSync(file, "r");
  const bytesAt = (position: number, length: number): ArrayBuffer => {
    const bytes = new Uint8Array(length);
    if (readSync(descriptor, bytes, 0, length, position) < length) throw new Error(`${file} is cut short`);
    return bytes.buffer;
  };
  const headerLength = new DataView(bytesAt(0, 8)).getUint32(0, true);
  const header = JSON.parse(Buffer.from(bytesAt(8, headerLength)).toString()) as Header;
  const entryOf = (name: string): Header[string] => (header[name] ?? header[`roberta.${name}`])!;

  return {
    read(name, from = 0, to = entryOf(name).shape[0]!) {
      const { dtype, shape, data_offsets: offsets } = entryOf(name);
      const rowBytes = (offsets[1] - offsets[0]) / shape[0]!;
      const bytes = bytesAt(8 + headerLength + offsets[0] + from * rowBytes, (to - from) * rowBytes);
      return new Float32Array(dtype === "F32" ? bytes : widen(new Uint16Array(bytes)));
    },
    shapeOf: (name) => entryOf(name).shape,
    has: (name) => entryOf(name) !== undefined,
  };
}

/** A bfloat16 is the upper half of a float32. */
function widen(halves: Uint16Array): ArrayBuffer {
  const wide = new Uint32Array(halves);
  for (let at = 0; at < wide.length; at++) wide[at]! <<= 16;
  return wide.buffer;
}
