const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");
const SCALES: Record<string, number> = {
  hundred: 100,
  thousand: 1e3,
  k: 1e3,
  million: 1e6,
  十: 10,
  百: 100,
  千: 1e3,
  万: 1e4,
  亿: 1e8,
};

const SCALE = "(?:hundred|thousand|million)\\b";
const UNDER_100 = `(?:(?:${TENS.join("|")})(?:[ -](?:${SMALL.slice(1, 10).join("|")}))?|${SMALL.join("|")})\\b`;
const IN_WORDS = `(?:${UNDER_100}|(?:a )?${SCALE})(?: ${SCALE}|(?<=${SCALE})(?: and)? ${UNDER_100})*`;
const IN_DIGITS = `(?:\\d{1,3}(?:,\\d{3})+(?!\\d)|\\d+)(?:\\.\\d+)*(?:(?:st|nd|rd|th|k)\\b| ${SCALE}| ?[百千万亿]+(?![克米]))?`;
const IN_HAN = `[零一二两三四五六七八九十][零一二两三四五六七八九十百千万亿]*(?<!千(?=[克米]))`;

/** The source of a pattern for one number, however it is written. */
export const NUMERAL = `(?:${IN_DIGITS}|${IN_WORDS}|(?:${ORDINALS.join("|")})\\b|${IN_HAN}|半)`;

/** One spelling for each number. Leading zeros stay, since they matter in a phone number. */
export function valueOf(numeral: string): string {
  const parts = numeral
    .replaceAll(",", "")
    .replaceAll("两", "二")
    .match(/[\d.]+|[a-z]+|\p{sc=Han}/gu)!;
  if (/\d/.test(numeral) && !parts.some((part) => SCALES[part])) return parts[0].replace(/^(\d+)\.0+$/, "$1");
  // 三五 may be "three to five", so it equals no number.
  if (/[一二两三四五六七八九]{2}|^[^百千万亿]+零/.test(numeral)) return parts.join("");
  let [total, group, digit, place] = [0, 0, 0, 1];
  for (const part of parts) {
    const scale = SCALES[part];
    if (!scale) digit += digitOf(part);
    else if (scale < 1e3 || part === "千") [group, digit] = [group + (digit || 1) * scale, 0];
    else if (scale > total) [total, group, digit] = [(total + group + digit || 1) * scale, 0, 0];
    else [total, group, digit] = [total + (group + digit) * scale, 0, 0];
    // 一千五 is 1,500.
    if (/[十百千万亿零]/.test(part)) place = (scale ?? 10) / 10;
  }
  return String(Number((total + group + digit * place).toPrecision(15)));
}

function digitOf(part: string): number {
  if (TENS.includes(part)) return (TENS.indexOf(part) + 2) * 10;
  const named = Math.max(SMALL.indexOf(part), ORDINALS.indexOf(part) + 1, "零一二三四五六七八九".indexOf(part));
  return part === "半" ? 0.5 : Number(part) || named;
}
