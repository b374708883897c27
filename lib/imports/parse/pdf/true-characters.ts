const SUPPLEMENT_START = 0x2e80;

/** Unicode's Equivalent_Unified_Ideograph for the CJK Radicals Supplement, in order. Normalising leaves that block. */
const SUPPLEMENT = [
  ..."⺀厂乛乚乙亻冂𠘨刀刂卜㔾小小兀尣尢𡯂巳幺彑𫜹忄心扌攵⺚旡日月歺母民氵氺灬爫爫丬牛犭王𤴔目示礻𥫗糹纟罓罒㓁冗𦉫羊𦍌𦍋耂",
  ..."肀聿肉𦥑艹艹艹虎衤覀西见角𧢲讠贝𧾷车辶辶辶邑钅長镸长门𨸏阝雨青韦页风飞食𩙿飠饣𩠐马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟",
];

/** Fonts map common characters to look-alike radicals and ligatures, which no question would match. */
export function trueCharacters(text: string): string {
  return text
    .replace(/[\u2e80-\u2ef3]/g, (radical) => SUPPLEMENT[radical.charCodeAt(0) - SUPPLEMENT_START] ?? radical)
    .replace(/[\u2f00-\u2fdf\uf900-\ufaff\ufb00-\ufb06]/g, (letter) => letter.normalize("NFKC"));
}
