/** Text copied from a document or spreadsheet comes with a picture of itself, and is meant as text. */
export function pastedFiles(clipboard: DataTransfer | null): File[] {
  const isText = ["text/plain", "text/html"].every((type) => clipboard?.types.includes(type));
  return clipboard && !isText ? [...clipboard.files] : [];
}

export function dragsFiles(dragged: DataTransfer | null): dragged is DataTransfer {
  return dragged?.types.includes("Files") ?? false;
}

/** It is emptied, so that the same file can be picked again. */
export function pickedFiles(input: HTMLInputElement): File[] {
  const files = [...(input.files ?? [])];
  input.value = "";
  return files;
}
