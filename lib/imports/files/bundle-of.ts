import { isZip, withoutExtension } from "../file-types";

/** The zip or folder that an upload is, which is also its source. Loose files share one source, with no name. */
export function bundleOf(paths: string[]): string {
  const [first = ""] = paths;
  if (paths.length === 1 && isZip(first)) return withoutCopyMark(withoutExtension(first.split("/").at(-1) ?? ""));
  const [folder = ""] = first.split("/");
  return paths.every((path) => path.startsWith(`${folder}/`)) ? folder : "";
}

export function sourceKeyOf(bundle: string): string {
  return `files:${bundle}`;
}

/** A "#" sets a sheet's rows apart, so one in a file's own name is escaped. */
export function fileKeyOf(sourceKey: string, path: string): string {
  return `${sourceKey}/${path.replaceAll("#", "%23")}`;
}

export function cleanPath(given: string): string {
  const segments = given.normalize().split(/[/\\]/);
  return segments.filter((segment) => segment && segment !== "." && segment !== "..").join("/");
}

/** Browsers save a second download as "docs (1).zip". */
function withoutCopyMark(name: string): string {
  return name.replace(/\s*\(\d+\)$/, "");
}
