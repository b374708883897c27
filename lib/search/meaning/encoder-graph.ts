import type { LocalModel } from "./model-files";
import { OnnxGraph } from "./onnx-graph";
import type { Weights } from "./weights";

const HEADS = 12;
const MULTIPLY = "com.microsoft:DynamicQuantizeMatMul";
/** Seven bits: with eight, sums overflow on processors without VNNI. */
const LARGEST_WEIGHT = 63;

/** XLM-R as ONNX, from the `rows` of one text's words and positions to its vector or its score. */
export function writeEncoderGraph(
  weights: Weights,
  { layers, epsilon, gives }: LocalModel,
  writeDense = denseInBytes,
): Uint8Array {
  const graph = new OnnxGraph();
  const stored = (name: string): string => graph.constant(weights.read(name), weights.shapeOf(name));
  const normalised = (input: string, name: string): string =>
    graph.node("LayerNormalization", [input, stored(`${name}.LayerNorm.weight`), stored(`${name}.LayerNorm.bias`)], {
      epsilon,
    });
  const dense = (input: string, name: string): string => writeDense(graph, weights, input, name);
  const added = (input: string, residue: string, name: string): string =>
    normalised(graph.node("Add", [dense(input, `${name}.dense`), residue]), name);

  const tokenType = graph.constant(weights.read("embeddings.token_type_embeddings.weight", 0, 1));
  let state = normalised(graph.node("Add", ["rows", tokenType]), "embeddings");
  for (let layer = 0; layer < layers; layer++) {
    const name = `encoder.layer.${layer}`;
    const [keys, values] = ["key", "value"].map((part) => dense(state, `${name}.attention.self.${part}`));
    // The other tokens' last states would not be read.
    if (layer === layers - 1 && gives !== "mean")
      state = graph.node("Gather", [state, graph.constant(BigInt64Array.of(0n))], { axis: 1 });
    const queries = dense(state, `${name}.attention.self.query`);
    const attended = graph.node("com.microsoft:MultiHeadAttention", [queries, keys!, values!], { num_heads: HEADS });
    state = added(attended, state, `${name}.attention.output`);
    state = added(graph.node("Gelu", [dense(state, `${name}.intermediate.dense`)]), state, `${name}.output`);
  }
  if (gives === "mean") state = graph.node("ReduceMean", [state, graph.constant(BigInt64Array.of(1n))]);
  const output =
    gives === "score"
      ? dense(graph.node("Tanh", [dense(state, "classifier.dense")]), "classifier.out_proj")
      : graph.node("LpNormalization", [state], { axis: 2 });
  return graph.toBytes("rows", output);
}

function denseInBytes(graph: OnnxGraph, weights: Weights, input: string, name: string): string {
  const [height, width] = weights.shapeOf(`${name}.weight`) as [number, number];
  const [columns, scales] = [new Int8Array(width * height), new Float32Array(height)];
  const rows = weights.read(`${name}.weight`);
  for (let row = 0; row < height; row++) {
    const values = rows.subarray(row * width, (row + 1) * width);
    const scale = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-12) / LARGEST_WEIGHT;
    for (let at = 0; at < width; at++) columns[at * height + row] = Math.round(values[at]! / scale);
    scales[row] = scale;
  }
  const matrix = [graph.constant(columns, [width, height]), graph.constant(scales)];
  const bias = graph.constant(weights.read(`${name}.bias`));
  if (name.includes("attention")) return graph.node(MULTIPLY, [input, ...matrix, "", bias]);
  // A few tokens have huge values here. Scaled alike, the others would lose most of their eight bits.
  const peaks = graph.node("ReduceMax", [graph.node("Abs", [input]), graph.constant(BigInt64Array.of(2n))]);
  const product = graph.node(MULTIPLY, [graph.node("Div", [input, peaks]), ...matrix]);
  return graph.node("Add", [graph.node("Mul", [product, peaks]), bias]);
}
