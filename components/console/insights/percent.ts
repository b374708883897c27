/** Only all of it is 100%, and only none of it 0%. */
export function percent(part: number, whole: number): string {
  if (whole === 0) return "–";
  const rounded = Math.round((100 * part) / whole);
  return rounded === 0 && part > 0 ? "<1%" : `${part < whole ? Math.min(rounded, 99) : rounded}%`;
}
