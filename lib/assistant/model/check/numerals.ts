const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");
const SCALES: Record<string, number> = { dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 };
const HAN_DIGITS = "零一二三四五六七八九";
const HAN_SCALES: Record<string, number> = { 十: 10, 百: 100, 千: 1e3, 万: 1e4, 亿: 1e8 };

const SCALE = `(?:${Object.keys(SCALES).join("|")})\\b`;
const UNDER_100 = `(?:(?:${TENS.join("|")})(?:[ -](?:${SMALL.slice(1, 10).join("|")}))?|${SMALL.join("|")})\\b`;
const IN_WORDS = `(?:${UNDER_100}|(?:a )?${SCALE})(?: ${SCALE}|(?<=${SCALE})(?: and)? ${UNDER_100})*`;
const IN_DIGITS = `(?:\\d{1,3}(?:,\\d{3})+(?!\\d)|\\d+)(?:\\.\\d+)*(?:(?:st|nd|rd|th|k)\\b| ${SCALE}| ?[百千万亿]+(?![克米]))?`;
const IN_HAN = `[零〇一二两三四五六七八九十][零〇一二两三四五六七八九十百千万亿]*(?<!千(?=[克米]))`;

/** The source of a pattern for one number, however it is written. */
export const NUMERAL = `(?:${IN_DIGITS}|${IN_WORDS}|(?:${ORDINALS.join("|")})\\b|${IN_HAN}|半)`;

/** One spelling for each number. Leading zeros stay, since they matter in a phone number. */
export function valueOf(numeral: string): string {
  const [, digits, scale = ""] = /^([\d,.]+) ?(.*)$/.exec(numeral) ?? [];
  if (digits) {
    const plain = digits.replaceAll(",", "").replace(/^(\d+)\.0+$/, "$1");
    const factor =
      scale === "k" ? 1e3 : (SCALES[scale] ?? [...scale].reduce((all, one) => all * (HAN_SCALES[one] ?? 1), 1));
    return factor === 1 ? plain : String(Number((Number(plain) * factor).toPrecision(15)));
  }
  if (ORDINALS.includes(numeral)) return String(ORDINALS.indexOf(numeral) + 1);
  if (numeral === "半") return "0.5";
  return /^[a-z]/.test(numeral) ? String(englishValue(numeral)) : chineseValue(numeral);
}

function englishValue(words: string): number {
  let [total, group] = [0, 0];
  for (const word of words.split(/[ -]/)) {
    const scale = SCALES[word];
    if (!scale) group += TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : Math.max(0, SMALL.indexOf(word));
    else if (scale <= 100) group = (group || 1) * scale;
    else [total, group] = [total + (group || 1) * scale, 0];
  }
  return total + group;
}

function chineseValue(numeral: string): string {
  const plain = numeral.replaceAll("〇", "零").replaceAll("两", "二");
  // 二〇二四 and 八五折 are read digit by digit. 三五 may also be "three to five", so it never equals a 35 in digits.
  if (!/[十百千万亿]/.test(plain)) {
    return plain.length === 2 ? plain : [...plain].map((digit) => HAN_DIGITS.indexOf(digit)).join("");
  }
  if (/[一二三四五六七八九]{2}/.test(plain)) return plain;
  let [total, group, digit, lastScale] = [0, 0, 0, 10];
  for (const character of plain) {
    const scale = HAN_SCALES[character];
    if (!scale) digit = HAN_DIGITS.indexOf(character);
    else if (scale < 1e4) [group, digit] = [group + (digit || 1) * scale, 0];
    else if (scale > total) [total, group, digit] = [(total + group + digit || 1) * scale, 0, 0];
    else [total, group, digit] = [total + (group + digit) * scale, 0, 0];
    lastScale = scale ?? (character === "零" ? 10 : lastScale);
  }
  // 一千五 is 1,500.
  return String(total + group + (digit * lastScale) / 10);
}
