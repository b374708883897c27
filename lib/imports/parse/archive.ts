import { isUtf8 } from "node:buffer";
import { unzipSync, zipSync } from "fflate";
import { IMPORT_LIMITS } from "@/lib/contracts/imports";
import { REASONS } from "../reasons";
import { Refusal } from "../refusal";

/** `name` is the archive's own spelling, by which the entry is unpacked. */
export type ArchiveEntry = { name: string; path: string; size: number };

export type Parts = Record<string, Uint8Array>;

const OLD_OFFICE_SIGNATURE = "d0cf11e0";

/** Reads the directory alone, so that what is too large is refused before any of it is unpacked. */
export async function listArchive({ zip, encoding }: { zip: Uint8Array; encoding: string }): Promise<ArchiveEntry[]> {
  const entries: ArchiveEntry[] = [];
  unzipSync(zip, {
    filter({ name, originalSize: size }) {
      const path = decodeName(name, encoding);
      if (!/[/\\]$/.test(path)) entries.push({ name, path, size });
      return false;
    },
  });
  return entries;
}

/** No entry grows past the size that the directory states. */
export async function unpackArchive(input: { zip: Uint8Array; names: string[] }): Promise<Parts> {
  const wanted = new Set(input.names);
  // An uncompressed entry that is longer than its content is encrypted, which the library does not notice.
  return unzipSync(input.zip, {
    filter: ({ name, compression, size, originalSize }) =>
      wanted.has(name) && (compression > 0 || size === originalSize),
  });
}

/** An Office file without its pictures. */
export async function officeParts(zip: Uint8Array): Promise<Parts> {
  if (Buffer.from(zip.subarray(0, 4)).toString("hex") === OLD_OFFICE_SIGNATURE) throw new Refusal(REASONS.oldOffice);
  const parts = (await listArchive({ zip, encoding: "utf-8" })).filter(({ name }) => /\.(xml|rels)$/i.test(name));
  if (parts.reduce((sum, { size }) => sum + size, 0) > IMPORT_LIMITS.unpackedBytes) {
    throw new Refusal(REASONS.unpacksTooLarge(IMPORT_LIMITS.unpackedBytes));
  }
  return unpackArchive({ zip, names: parts.map(({ name }) => name) });
}

/** With sizes that a reader can trust. */
export function packed(parts: Parts): Buffer {
  return Buffer.from(zipSync(parts, { level: 0 }));
}

/** A name that is not flagged as UTF-8 arrives as its bytes: UTF-8 from macOS, GBK from Chinese Windows. */
function decodeName(name: string, encoding: string): string {
  if (/[^\0-\xff]/.test(name)) return name;
  const bytes = Buffer.from(name, "latin1");
  if (isUtf8(bytes)) return bytes.toString();
  const decoded = new TextDecoder(encoding === "utf-8" ? "gb18030" : encoding).decode(bytes);
  return /[\x80-\xff]{3}/.test(name) || encoding === "big5" ? decoded : name;
}
