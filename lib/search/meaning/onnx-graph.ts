import { PbfWriter } from "pbf";

/** A protocol buffer's fields by number, as onnx.proto has them. A Float32Array holds one float. */
type Message = [field: number, value: number | string | Uint8Array | Float32Array | Message][];

const DATA_TYPES: Record<string, number> = { Float32Array: 1, Int8Array: 3, BigInt64Array: 7 };

/** Writes an ONNX model with one input and one output, both of floats. Each method returns the name of its result. */
export class OnnxGraph {
  private readonly parts: Message = [];

  constant(values: Float32Array | Int8Array | BigInt64Array, shape = [values.length]): string {
    const name = `v${this.parts.length}`;
    const sizes = shape.map((size): Message[0] => [1, size]);
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.parts.push([5, [...sizes, [2, DATA_TYPES[values.constructor.name]!], [8, name], [9, bytes]]]);
    return name;
  }

  /** `operator` may follow its domain and a colon. Whole attributes are integers, and others floats. */
  node(operator: string, inputs: string[], attributes: Record<string, number> = {}): string {
    const name = `v${this.parts.length}`;
    const [type, domain = ""] = operator.split(":").reverse();
    const node: Message = [...inputs.map((input): Message[0] => [1, input]), [2, name], [4, type!], [7, domain]];
    for (const [key, value] of Object.entries(attributes)) {
      // prettier-ignore
      node.push([5, Number.isInteger(value) ? [[1, key], [3, value], [20, 2]] : [[1, key], [2, Float32Array.of(value)], [20, 1]]]);
    }
    this.parts.push([1, node]);
    return name;
  }

  // prettier-ignore
  toBytes(input: string, output: string): Uint8Array {
    const floats = (name: string): Message => [[1, name], [2, [[1, [[1, 1]]]]]];
    const graph: Message = [...this.parts, [2, "encoder"], [11, floats(input)], [12, floats(output)]];
    const writer = new PbfWriter();
    write([[1, 9], [8, [[2, 20]]], [8, [[1, "com.microsoft"], [2, 1]]], [7, graph]], writer);
    return writer.finish();
  }
}

function write(message: Message, writer: PbfWriter): void {
  for (const [field, value] of message) {
    if (typeof value === "number") writer.writeVarintField(field, value);
    else if (typeof value === "string") writer.writeStringField(field, value);
    else if (value instanceof Float32Array) writer.writeFloatField(field, value[0]!);
    else if (value instanceof Uint8Array) writer.writeBytesField(field, value);
    else writer.writeMessage(field, write, value);
  }
}
