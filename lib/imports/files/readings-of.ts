import { boundedKey } from "../keys";
import type { FilePart } from "../parse/read-file";
import type { Item, Reading } from "../reading";

/** The file's own reading is the last, so that an import that resumes in the middle of a sheet reads it again. */
export function readingsOf({ key, name }: Item, parts: FilePart[]): Extract<Reading, Item>[] {
  const readings = parts.map((part, index) => {
    const isWhole = parts.length === 1 && part.key === undefined && part.label === undefined;
    const row = {
      key: boundedKey(`${key}#${part.key ?? `@${index}`}`),
      name: part.label ? `${name}:${part.label}` : name,
    };
    const item = isWhole ? { key, name } : row;
    return "found" in part
      ? ({ ...item, type: "found", found: part.found } as const)
      : ({ ...item, type: "skipped", reason: part.reason } as const);
  });
  return readings[0]?.key === key ? readings : [...readings, { type: "passed", key, name }];
}
