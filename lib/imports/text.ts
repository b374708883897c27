export function clip(text: string, characters: number): string {
  return text.length > characters ? [...text.slice(0, 2 * characters)].slice(0, characters).join("") : text;
}

export function oneLine(text: string | null | undefined): string {
  // A lone space is left alone, which is several times faster on prose.
  return (text ?? "").replace(/[\s\u200b]{2,}|[^\S ]|\u200b/g, " ").trim();
}
