import "server-only";
import { IMPORT_LIMITS } from "@/lib/contracts/imports";
import type { Text } from "@/lib/contracts/locale";
import { fileTypeOf, isLitter, isZip, withoutExtension } from "../file-types";
import { parseInThread } from "../parse/parse-in-thread";
import { REASONS } from "../reasons";
import { asRefusal, Refusal } from "../refusal";
import { bundleOf, cleanPath } from "./bundle-of";
import type { UploadedFile } from "./upload-store";

/** `path` is within the bundle. With `entry`, the file is that entry of the zip in `bytes`. */
export type ListedFile = UploadedFile & { name: string; size: number; entry?: string; problem?: Text };

const SITE_CONFIG = /^((?:[^/]+\/)?)(_config\.ya?ml|(hugo|config)\.(toml|ya?ml))$/;
/** Named anew for each export, so that no page would be known again. */
const NOTION_FOLDER = /^Export(Block)?-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}(-Part-\d+)?\//;
const GENERATOR_PARTS = /^(themes|layouts|_layouts|_includes|archetypes|scaffolds|public|_site|vendor|resources)\//;

/** Every file of an upload, with zips opened, in an order that is the same each time. */
export async function listFiles(uploaded: UploadedFile[], encoding: string): Promise<ListedFile[]> {
  const bundle = bundleOf(uploaded.map(({ path }) => path));
  const files: ListedFile[] = [];
  let room: number = IMPORT_LIMITS.unpackedBytes;
  for (const file of uploaded) {
    const whole = { ...file, name: file.path, size: file.bytes.length };
    const folder = uploaded.length > 1 ? `${withoutExtension(file.path)}/` : "";
    const inner = isZip(file.path) ? await openNested(whole, folder, encoding, room) : [whole];
    room -= unpackedSize(inner);
    for (const one of inner) files.push(one);
  }
  const wanted = withoutGenerator(files.filter(({ path }) => !isLitter(path)));
  const isWrapped = bundle && wanted.every(({ path }) => path.startsWith(`${bundle}/`));
  return wanted.map((file) => (isWrapped ? { ...file, path: file.path.slice(bundle.length + 1) } : file));
}

/** Notion sends its export as a zip of zips, whose names differ each time. A zip deeper than that stays shut. */
async function openNested(zip: ListedFile, folder: string, encoding: string, room: number): Promise<ListedFile[]> {
  const outer = await openZip(zip, folder, encoding, room);
  const isWrapper = outer.every(({ path }) => isZip(path));
  const files: ListedFile[] = [];
  let left = room - unpackedSize(outer);
  for (const file of outer) {
    if (file.entry === undefined || file.problem || !isZip(file.path)) {
      files.push(file);
      continue;
    }
    left -= file.size;
    const inner = await openInner(file, isWrapper ? folder : `${withoutExtension(file.path)}/`, encoding, left);
    left -= unpackedSize(inner);
    files.push(...inner);
    if (files.length > IMPORT_LIMITS.items) return [{ ...zip, problem: REASONS.tooMany }];
  }
  return files;
}

async function openInner(file: ListedFile, folder: string, encoding: string, room: number): Promise<ListedFile[]> {
  if (room < 0) return [{ ...file, problem: REASONS.unpacksTooLarge(IMPORT_LIMITS.unpackedBytes) }];
  const { entry = "", ...rest } = file;
  const unpacked = await parseInThread("unpackArchive", { zip: file.bytes, names: [entry] }).catch(asRefusal);
  const bytes = unpacked instanceof Refusal ? undefined : unpacked[entry];
  return bytes ? openZip({ ...rest, bytes }, folder, encoding, room) : [{ ...file, problem: REASONS.zipEntry }];
}

async function openZip(zip: ListedFile, folder: string, encoding: string, room: number): Promise<ListedFile[]> {
  const listed = await parseInThread("listArchive", { zip: zip.bytes, encoding }).catch(asRefusal);
  if (listed instanceof Refusal) return [{ ...zip, problem: listed.reason }];
  const files = listed.flatMap(({ name: entry, size, ...given }): ListedFile[] => {
    const path = folder + cleanPath(given.path).replace(NOTION_FOLDER, "");
    const problem = size > IMPORT_LIMITS.fileBytes ? REASONS.tooLarge(IMPORT_LIMITS.fileBytes) : undefined;
    return isLitter(path) ? [] : [{ bytes: zip.bytes, entry, size, path, name: path, problem }];
  });
  if (files.length === 0) return [{ ...zip, problem: REASONS.empty }];
  if (files.length > IMPORT_LIMITS.items) return [{ ...zip, problem: REASONS.tooMany }];
  if (unpackedSize(files) > room) return [{ ...zip, problem: REASONS.unpacksTooLarge(IMPORT_LIMITS.unpackedBytes) }];
  return files;
}

/** Pictures and the like are never unpacked, so they do not count. */
function unpackedSize(files: ListedFile[]): number {
  return files.reduce((sum, { path, size, problem }) => sum + (fileTypeOf(path) && !problem ? size : 0), 0);
}

/** A whole Hugo, Hexo or Jekyll project also holds its templates, and a built copy of every page. */
function withoutGenerator(files: ListedFile[]): ListedFile[] {
  const root = files.map(({ path }) => SITE_CONFIG.exec(path)?.[1]).find((folder) => folder !== undefined);
  if (root === undefined) return files;
  return files.filter(({ path }) => !(path.startsWith(root) && GENERATOR_PARTS.test(path.slice(root.length))));
}
