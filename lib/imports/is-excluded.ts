import { unescape } from "node:querystring";

/** "/blog" holds "/blog/spring" and "/blog?page=2", but not "/blogger". Either side may be a whole address. */
export function isExcluded(addressOrPath: string, excludedPaths: string[]): boolean {
  if (excludedPaths.length === 0) return false;
  const path = comparable(addressOrPath);
  return excludedPaths.some((excluded) => isUnder(path, comparable(excluded).split("*")));
}

/** With a slash at each end, and before the query. */
function comparable(addressOrPath: string): string {
  const path = addressOrPath.replace(/^https?:\/\/[^/?#]*/i, "").replaceAll("\\", "/");
  const slashed = `/${unescape(path).replace("?", "/?").replaceAll("&", "/&")}/`;
  return slashed.normalize().toLowerCase().replace(/\/+/g, "/");
}

/** `pieces` are what stands between the stars. */
function isUnder(path: string, [first = "", ...pieces]: string[]): boolean {
  let from = first.length;
  const follows = (piece: string): boolean => {
    const at = path.indexOf(piece, from);
    from = at + piece.length;
    return at >= 0;
  };
  return path.startsWith(first) && pieces.every(follows);
}
