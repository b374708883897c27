export type PickedFile = { path: string; file: File };

// A site's folder is mostly these, and they would only use up the upload's limit.
const NOT_TEXT =
  /\/(\.|node_modules\/)|\/.*\.(jpe?g|png|gif|webp|avif|svg|ico|mp[34]|mov|webm|woff2?|ttf|eot|css|js|map)$/i;

export function chosenFiles(files: FileList | null): PickedFile[] {
  return [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Call it during the drop event: the browser empties the list afterwards. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<PickedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? (await Promise.all(entries.map(filesIn))).flat() : chosenFiles(files);
}

export function worthSending({ path }: PickedFile): boolean {
  return !NOT_TEXT.test(path);
}

async function filesIn(entry: FileSystemEntry): Promise<PickedFile[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    return [
      { path, file: await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)) },
    ];
  }
  if (NOT_TEXT.test(`${path}/`)) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: PickedFile[] = [];
  // Each call gives a hundred entries at most.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return files;
    files.push(...(await Promise.all(some.map(filesIn))).flat());
  }
}
