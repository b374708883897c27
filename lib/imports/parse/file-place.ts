import { withoutExtension } from "../file-types";
import { slugFrom } from "../slugs";

/** What a file's path says of it, by the conventions of Hugo, Hexo and Jekyll. */
export type Place = {
  folders: string[];
  /** Without a post's date. An index page takes its folder's. */
  name: string;
  isIndex: boolean;
  isDraft: boolean;
  isPost: boolean;
  date?: string;
  title: string;
  slug: string;
};

const NOTION_ID = / [\da-f]{32}$/;

export function placeOf(path: string): Place {
  const inContent = path.replace(/^(?:[^/]+\/)?(?:content|source)\//, "");
  const segments = withoutExtension(inContent)
    .split("/")
    .map((segment) => segment.replace(NOTION_ID, ""))
    .filter((segment) => segment !== "_posts" && segment !== "_drafts");
  const isIndex = /^_?index$/i.test(segments.at(-1) ?? "");
  if (isIndex) segments.pop();
  const [, date, name = ""] = /^(?:(\d{4}-\d\d-\d\d)-)?(.*)$/s.exec(segments.at(-1) ?? "") ?? [];
  return {
    folders: segments.slice(0, -1),
    name,
    isIndex,
    isDraft: /(^|\/)_drafts\//.test(path),
    isPost: /(^|\/)(_posts|content\/(posts?|blog|news))\//.test(path) && !/(^|\/)_index\.\w+$/.test(path),
    date,
    title: name.replace(/[-_]+/g, " ").trim() || "index",
    slug: slugFrom([...segments.slice(0, -1), name].join("/") || "index"),
  };
}
