import { type Scan, take } from "../scan";

/** Names that are not those of the time zone database's cities. CST and IST are left out: each means several zones. */
const OTHER_NAMES = {
  "Asia/Shanghai": "beijing|china|北京|中国|国内|香港|台北|台湾|新加坡|hkt|sgt",
  "Asia/Tokyo": "japan|东京|日本|jst",
  "Asia/Kolkata": "india|印度",
  "Europe/London": "uk|british|英国|伦敦|bst",
  "Europe/Paris": "central european|巴黎|德国|cet|cest",
  "America/New_York": "eastern|美东|纽约|et|est|edt",
  "America/Chicago": "central|cdt",
  "America/Los_Angeles": "pacific|california|美西|太平洋|洛杉矶|pt|pst|pdt",
  "Australia/Sydney": "悉尼|墨尔本|aest|aedt",
  UTC: "utc|gmt",
};
const ZONES = new Map([
  ...Intl.supportedValuesOf("timeZone").flatMap((zone) =>
    [zone, zone.replace(/.*\//, "").replaceAll("_", " ")].map((name) => [name.toLowerCase(), zone] as const),
  ),
  ...Object.entries(OTHER_NAMES).flatMap(([zone, names]) => names.split("|").map((name) => [name, zone] as const)),
]);
const NAMES = [...ZONES.keys()].sort((one, other) => other.length - one.length).join("|");
const NAMED = new RegExp(
  String.raw`(?<![a-z])(?:(${NAMES}) ?(?:time\b|时间)|(?:i'm|i am) in (${NAMES})\b|(?=\w+/|(?:\w{1,3}t|utc|eastern|pacific)\b)(${NAMES})\b)`,
);

export function readZone(scan: Scan, ownZone: string, siteZone: string): string | undefined {
  if (take(scan, /\b(?:my|our|local) time\b|(?:当地|我们?这边的?)时间/)) return ownZone;
  if (take(scan, /\byour time\b|你们(?:那边)?的?时间/)) return siteZone;
  const [, sign, hours = "", minutes = "00"] =
    take(scan, /\b(?:utc|gmt) ?([+-]) ?(1[0-4]|0?\d)(?::?([0-5]\d))?(?!\d)/) ?? [];
  if (sign) return `${sign}${hours.padStart(2, "0")}:${minutes}`;
  return ZONES.get(take(scan, NAMED)?.slice(1).find(Boolean) ?? "");
}
