/** Query parameters that only follow a reader around. */
export const TRACKING =
  /^(utm_\w+|(fb|g|d|y|tt|tw)clid|msclkid|gad_\w+|srsltid|igshid|bd_vid|mc_[ce]id|_ga|_gl|ref|spm|from|phpsessid|jsessionid|replytocom)$/i;
const INDEX_PAGE = /\/(index|default)\.(html?|php|aspx?)$/;

/** The same for every spelling of a path, given alone or in a whole address: "/blog", or "/" for the home page. */
export function pathOfAddress(address: string): string {
  const escaped = address.replace(/^https?:\/\/[^/?#]*/i, "").replace(/[?#;].*/s, "");
  const path = `/${unescaped(escaped)}`.normalize().toLowerCase().replace(/\/+/g, "/");
  return path.replace(INDEX_PAGE, "").replace(/\/$/, "") || "/";
}

/** "/blog/2024/fair", "/blog/2024", "/blog", "/". */
export function pathsAbove(path: string): string[] {
  const paths = [];
  for (let end = path.length; end > 1; end = path.lastIndexOf("/", end - 1)) paths.push(path.slice(0, end));
  return [...paths, "/"];
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // Older Chinese sites escape in GBK.
    return text;
  }
}
