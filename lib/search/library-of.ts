import { type ArticleText, indexOf } from "./index-of";
import type { Library } from "./library";
import { libraryOver } from "./library-over";

/** A library of a few given texts, with no database behind it. */
export function libraryOf(articles: ArticleText[]): Library {
  return libraryOver(indexOf(articles));
}
