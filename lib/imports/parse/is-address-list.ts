/** By what it holds, since servers label a text sitemap in every way. Comments and a stray line are forgiven. */
export function isAddressList(head: string): boolean {
  const lines = head.split(/[\r\n]+/).filter((line) => line.trim() !== "" && !line.trim().startsWith("#"));
  // The last line may have been cut short.
  return isAddress(lines[0] ?? "") && lines.filter(isAddress).length >= 0.75 * Math.max(1, lines.length - 1);
}

export function isAddress(line: string): boolean {
  return /^https?:\/\/\S+$/i.test(line.trim());
}
