import { readdirSync } from "node:fs";

/** The addresses of the pages under a folder of `app`, with their `[parameters]` left in. */
export function pagesUnder(folder: string): string[] {
  return readdirSync(`app/${folder}`, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith("page.tsx"))
    .map((file) => `/${folder}/${file}`.replace(/\/\.(?=\/)|\/\(\w+\)|\/page\.tsx/g, "") || "/")
    .sort();
}
