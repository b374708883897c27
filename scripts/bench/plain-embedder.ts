import { environment } from "@/lib/config/environment";
import { writeEncoderGraph } from "@/lib/search/meaning/encoder-graph";
import { type Encoders, loadEncoders } from "@/lib/search/meaning/encoders";
import type { OnnxGraph } from "@/lib/search/meaning/onnx-graph";
import type { Weights } from "@/lib/search/meaning/weights";

/** The embedder as published, in floating point on one thread: the yardstick for a machine's speed. */
export async function plainEmbedder(): Promise<Encoders["embed"]> {
  const writeGraph: typeof writeEncoderGraph = (weights, model) => writeEncoderGraph(weights, model, denseInFloats);
  return (await loadEncoders({ folder: environment().MODELS_DIR }, { writeGraph })).embed;
}

function denseInFloats(graph: OnnxGraph, weights: Weights, input: string, name: string): string {
  const rows = graph.constant(weights.read(`${name}.weight`), weights.shapeOf(`${name}.weight`));
  const product = graph.node("MatMul", [input, graph.node("Transpose", [rows])]);
  return graph.node("Add", [product, graph.constant(weights.read(`${name}.bias`))]);
}
