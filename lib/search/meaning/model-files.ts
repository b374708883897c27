export interface ModelFile {
  repository: string;
  revision: string;
  name: string;
  bytes: number;
  sha256: string;
  /** Search by meaning starts without it. */
  isOptional?: boolean;
}

export interface LocalModel extends ModelFile {
  layers: number;
  epsilon: number;
  /** A score, or a vector: the first token's state, or the mean of all. */
  gives: "score" | "first" | "mean";
}

const GRANITE = {
  repository: "ibm-granite/granite-embedding-107m-multilingual",
  revision: "d6cffd338414d6a1c1f5decfad5fec62eebc90d5",
};

/** All three models have this vocabulary. */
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
  gives: "first",
};

export const RERANKER: LocalModel = {
  repository: "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
  revision: "1427fd652930e4ba29e8149678df786c240d8825",
  name: "model.safetensors",
  bytes: 470_592_698,
  sha256: "5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4",
  layers: 12,
  epsilon: 1e-5,
  gives: "score",
};

/** Tells whether two messages ask the same, once its tuning is added. */
export const MATCHER: LocalModel = {
  repository: "sentence-transformers/paraphrase-multilingual-mpnet-base-v2",
  revision: "8f49ab94166f41af64f5490ac798695eebcbac27",
  name: "model.safetensors",
  bytes: 1_112_201_288,
  sha256: "b5722100700c48b74c9c199c5f39ff9493c94d1497f719e791d4bc3861d7714a",
  isOptional: true,
  layers: 12,
  epsilon: 1e-5,
  gives: "mean",
};

/** In the package. docs/teaching.md says how it is made. */
export const MATCHER_TUNING = "lib/search/meaning/matcher-tuning.safetensors";

export const MODEL_FILES = [VOCABULARY, EMBEDDER, RERANKER, MATCHER];

/** Of the embedder's vectors. */
export const DIMENSIONS = 384;

export function pathOf(folder: string, { repository, name }: ModelFile): string {
  return `${folder}/${repository}/${name}`;
}
