export interface ModelFile {
  repository: string;
  revision: string;
  name: string;
  bytes: number;
  sha256: string;
}

export interface LocalModel extends ModelFile {
  layers: number;
  epsilon: number;
  /** It ends in a score, not in a vector. */
  scores: boolean;
}

const GRANITE = {
  repository: "ibm-granite/granite-embedding-107m-multilingual",
  revision: "d6cffd338414d6a1c1f5decfad5fec62eebc90d5",
};

/** Both models have this vocabulary. */
export const VOCABULARY: ModelFile = {
  ...GRANITE,
  name: "sentencepiece.bpe.model",
  bytes: 5_069_051,
  sha256: "cfc8146abe2a0488e9e2a0c56de7952f7c11ab059eca145a0a727afce0db2865",
};

export const EMBEDDER: LocalModel = {
  ...GRANITE,
  name: "model.safetensors",
  bytes: 214_000_232,
  sha256: "ae6f20cc5dc433041118c900b652d87532e1335dade78c37765f0b94d1161283",
  layers: 6,
  epsilon: 1e-12,
  scores: false,
};

export const RERANKER: LocalModel = {
  repository: "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
  revision: "1427fd652930e4ba29e8149678df786c240d8825",
  name: "model.safetensors",
  bytes: 470_592_698,
  sha256: "5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4",
  layers: 12,
  epsilon: 1e-5,
  scores: true,
};

export const MODEL_FILES = [VOCABULARY, EMBEDDER, RERANKER];

export const DIMENSIONS = 384;

export function pathOf(folder: string, { repository, name }: ModelFile): string {
  return `${folder}/${repository}/${name}`;
}
