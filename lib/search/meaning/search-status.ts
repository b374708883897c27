import type { SearchStatus } from "@/lib/contracts/search-status";
import { openIndex } from "../open-library";
import { modelsState } from "./local-models";
import { isEmbedded } from "./passage-vectors";

export async function getSearchStatus(): Promise<SearchStatus> {
  const { articles } = await openIndex();
  const state = modelsState();
  if (!state) return { mode: "words", pending: 0, cause: "off" };
  return {
    mode: state.isReady ? "meaning" : state.fault ? "words" : "loading",
    pending: [...articles.values()].filter(({ passages }) => !passages.every(isEmbedded)).length,
    cause: state.fault?.cause,
    matcherCause: state.matcherFault?.cause,
    downloaded: state.downloaded,
  };
}
