export function clip(text: string, characters: number): string {
  return text.length > characters ? [...text.slice(0, 2 * characters)].slice(0, characters).join("") : text;
}

export function oneLine(text: string | null | undefined): string {
  return (text ?? "").replace(/[\s\u200b]+/g, " ").trim();
}
