import "server-only";
import { IMPORT_LIMITS, type ImportOptions } from "@/lib/contracts/imports";
import { fileTypeOf } from "../file-types";
import { isExcluded } from "../is-excluded";
import { boundedKey } from "../keys";
import { parseInThread } from "../parse/parse-in-thread";
import type { FilePart } from "../parse/read-file";
import type { Item, EarlierProgress, Reading } from "../reading";
import { REASONS } from "../reasons";
import { asRefusal, Refusal } from "../refusal";
import type { Repeats } from "../repeats";
import { bundleOf, fileKeyOf, sourceKeyOf } from "./bundle-of";
import { comparePages } from "./compare-pages";
import { type ListedFile, listFiles } from "./list-files";
import { readingsOf } from "./readings-of";
import { loadUpload } from "./upload-store";

type KeyedFile = ListedFile & Item;

const UNPACKED_AT_ONCE = { files: 100, bytes: 4 * 2 ** 20 };

export async function* readUpload(
  uploadId: string,
  options: ImportOptions,
  { settled }: EarlierProgress,
  isWanted: (fileKey: string) => boolean = () => true,
): AsyncGenerator<Reading> {
  const uploaded = await loadUpload(uploadId);
  const sourceKey = sourceKeyOf(bundleOf(uploaded.map(({ path }) => path)));
  const listed = withKeys(await listFiles(uploaded, options.encoding), sourceKey);
  if (listed.length === 0) throw new Refusal(REASONS.empty);
  if (listed.length > IMPORT_LIMITS.items) throw new Refusal(REASONS.tooMany);
  const files = listed.filter(({ key }) => !settled.has(key) && isWanted(key));
  for (const { key, name } of files) yield { type: "pending", key, name };

  const unpacked = new Map<KeyedFile, Uint8Array>();
  const pages = listed.filter((file) => !file.problem && fileTypeOf(file.path) === "html" && !isLeftOut(file, options));
  const { repeats, facts } = await comparePages(pages, options.encoding, async (file) => {
    if (file.entry !== undefined) await unpackFrom([file], unpacked);
    return file.entry === undefined ? file.bytes : unpacked.get(file);
  });
  if (facts.length > 0) yield { type: "facts", facts };

  for (const [index, file] of files.entries()) {
    const parts = await readOne(file, options, repeats, async () => {
      if (!unpacked.has(file)) await unpackFrom(files.slice(index, index + UNPACKED_AT_ONCE.files), unpacked);
      return unpacked.get(file);
    });
    unpacked.delete(file);
    const readings = readingsOf(file, parts).filter(({ key }) => !settled.has(key));
    if (readings.length > 1) for (const { key, name } of readings) yield { type: "pending", key, name };
    yield* readings;
  }
}

/** Two files may arrive under one name, when a client sends no folders. */
function withKeys(files: ListedFile[], sourceKey: string): KeyedFile[] {
  const uses = new Map<string, number>();
  return files.map((file) => {
    const use = (uses.get(file.path) ?? 0) + 1;
    uses.set(file.path, use);
    return { ...file, key: boundedKey(fileKeyOf(sourceKey, file.path) + (use > 1 ? `/${use}` : "")) };
  });
}

async function readOne(
  file: KeyedFile,
  options: ImportOptions,
  repeats: Repeats | undefined,
  unpack: () => Promise<Uint8Array | undefined>,
): Promise<FilePart[]> {
  if (isLeftOut(file, options)) return [{ reason: REASONS.excluded }];
  if (!isReadable(file)) return [{ reason: file.problem ?? REASONS.unsupported }];
  const bytes = file.entry === undefined ? file.bytes : await unpack();
  if (!bytes) return [{ reason: REASONS.zipEntry }];
  const { permalink, encoding } = options;
  const parts = await parseInThread("readFile", { path: file.path, bytes, permalink, encoding, repeats }).catch(
    asRefusal,
  );
  return parts instanceof Refusal ? [{ reason: parts.reason }] : parts;
}

/** Each unpacking reads the zip's whole directory, so the next few entries come along with the first. */
async function unpackFrom([first, ...next]: KeyedFile[], into: Map<KeyedFile, Uint8Array>): Promise<void> {
  if (!first) return;
  let size = first.size;
  const others = next.filter(
    (file) => file.bytes === first.bytes && isReadable(file) && (size += file.size) < UNPACKED_AT_ONCE.bytes,
  );
  const files = [first, ...others];
  const names = files.map(({ entry = "" }) => entry);
  const contents = await parseInThread("unpackArchive", { zip: first.bytes, names }).catch(asRefusal);
  // One damaged entry must not take its neighbours with it.
  if (contents instanceof Refusal) return others.length > 0 ? unpackFrom([first], into) : undefined;
  for (const file of files) if (contents[file.entry ?? ""]) into.set(file, contents[file.entry ?? ""] as Uint8Array);
}

function isLeftOut({ path, name }: ListedFile, { exclude = [] }: ImportOptions): boolean {
  return isExcluded(path, exclude) || isExcluded(name, exclude);
}

function isReadable({ path, problem }: ListedFile): boolean {
  return !problem && fileTypeOf(path) !== undefined;
}
