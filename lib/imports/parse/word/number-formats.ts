const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 };
const LARGEST = 999;

/** A list's number in one of Word's formats. Those not known here come out in digits. */
export function formatNumber(number: number, format = ""): string {
  if (format === "none") return "";
  if (!(number >= 1 && number <= LARGEST)) return String(number);
  if (/^upper(Letter|Roman)$/.test(format)) return formatNumber(number, format.replace("upper", "lower")).toUpperCase();
  if (format === "lowerLetter") return String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
  if (format === "lowerRoman") return roman(number);
  if (format === "decimalZero") return String(number).padStart(2, "0");
  if (/^(chinese|japanese|taiwanese)Counting/.test(format)) return chinese(number);
  if (format === "ideographTraditional") return "甲乙丙丁戊己庚辛壬癸"[number - 1] ?? String(number);
  return format.startsWith("decimalEnclosedCircle") && number <= 20
    ? String.fromCharCode(0x245f + number)
    : String(number);
}

function roman(number: number): string {
  const [letters, worth] = Object.entries(ROMAN).find(([, worth]) => worth <= number) ?? [];
  return worth ? letters + roman(number - worth) : "";
}

function chinese(number: number): string {
  const places = [...String(number).padStart(3, "0")].map((digit, at) =>
    digit === "0" ? "零" : "零一二三四五六七八九".charAt(Number(digit)) + "百十".charAt(at),
  );
  return places
    .join("")
    .replace(/^零+|零+$/g, "")
    .replace(/^一十/, "十");
}
