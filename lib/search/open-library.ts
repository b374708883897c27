import "server-only";
import type { Library } from "./library";

export async function openLibrary(): Promise<Library> {
  return {
    size: 0,
    article: () => undefined,
    list: () => [],
    findArticles: () => [],
    findPassages: () => [],
    read: () => [],
  };
}
