const EXTENSIONS = {
  markdown: ["md", "markdown", "mdx", "mdown", "mkd"],
  html: ["html", "htm", "xhtml"],
  text: ["txt", "text"],
  pdf: ["pdf"],
  docx: ["docx", "doc"],
  csv: ["csv", "tsv"],
  xlsx: ["xlsx", "xlsm", "xls"],
};

export type FileType = keyof typeof EXTENSIONS;

export function fileTypeOf(path: string): FileType | undefined {
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
  return (Object.keys(EXTENSIONS) as FileType[]).find((type) => EXTENSIONS[type].includes(extension));
}

export function withoutExtension(path: string): string {
  return path.replace(/\.[a-z]\w*$/i, "");
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** What an operating system, an editor or a package manager leaves in a folder. */
export function isLitter(path: string): boolean {
  return /(^|\/)(\.[^/]|__MACOSX\/|node_modules\/|~\$|thumbs\.db$|desktop\.ini$)/i.test(path);
}
