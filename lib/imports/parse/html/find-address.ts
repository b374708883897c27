const STREET =
  /(?<!©\s?|[\d–-])\b(?:(?:Unit|Suite|Flat|Floor|Level) \w+,? (?:\d+\w? )?|\d+\w?(?:[-–/]\d+)?,? )(?:[\p{Lu}\d][\p{L}\d.'’-]* ){1,4}(?:Street|St|Road|Rd|Avenue|Ave|Lane|Ln|Way|Drive|Dr|Boulevard|Blvd|Square|Place|Court|Close|Row|Yard|Quay|Terrace|Parade|Park|Highway)\b/u;
/** British, American, Canadian and Australian. */
const POSTCODE =
  /\b(?:[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]{2},? \d{5}(?:-\d{4})?|[A-Z]\d[A-Z] \d[A-Z]\d|(?:NSW|VIC|QLD|WA|SA|TAS|ACT|NT) \d{4})\b/;
const CHINESE =
  /\p{Script=Han}{2,12}[市区區县縣][\p{Script=Han}\d]{1,20}?(?:[路街道巷弄村][\p{Script=Han}\d-]{0,10}?\d+ ?[号號]|大[厦廈楼樓]|广场)[^\s，。,；;]*/u;
const PART_OF_ADDRESS = /^[\p{L}\d][\p{L}\d ,.'’&/#-]{1,60}$/u;
const MOST_LINES = 4;

/** A postal address with no label, which is known by its street or its postcode and may run over several lines. */
export function findAddress(lines: string[]): string | undefined {
  for (const [at, line] of lines.entries()) {
    const chinese = CHINESE.exec(line)?.[0];
    if (chinese) return chinese;
    const street = STREET.exec(line);
    const ending = POSTCODE.exec(line);
    if (!street && !ending) continue;
    const from = street?.index ?? /^.*(?:©[^,.]*[,.]|[:：]|\. )\s*/.exec(line.slice(0, ending?.index))?.[0].length ?? 0;
    const first = line.slice(from);
    const following = lines.slice(at + 1, at + MOST_LINES);
    const last = ending ? -1 : following.findIndex((next) => POSTCODE.test(next));
    const rest = following.slice(0, last + 1);
    const above = !street && from === 0 && /\d/.test(lines[at - 1] ?? "") ? lines.slice(at - 1, at) : [];
    const parts = [...above.filter(isPart), first, ...(rest.every(isPart) ? rest : [])];
    const address = parts.map((part) => part.replace(/,$/, "")).join(", ");
    const postcode = POSTCODE.exec(address);
    if (postcode?.index === 0) continue;
    return postcode
      ? address.slice(0, postcode.index + postcode[0].length)
      : address.split(/\. (?=\p{Lu}\p{Ll}+ \p{Ll})| [-–—] /u)[0];
  }
  return undefined;
}

function isPart(line: string): boolean {
  return PART_OF_ADDRESS.test(line) && /\p{L}/u.test(line);
}
