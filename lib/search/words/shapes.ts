const AMOUNT = "(?:\\d|[一二两三四五六七八九十百千万半])";
const COUNT = "(?:\\d|\\b(?:an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|few|several|same|next))";

/** What a folded sentence visibly holds. Indexed like words, so that "how much" can find "£40". */
const PATTERNS = {
  "#money":
    /[$£€¥] ?\d|[一二两三四五六七八九十百千万](?:元(?![旦宵素件化])|块钱)|\d ?(?:万?元|块|美元|港币|usd|gbp|eur|rmb|dollars?|pounds|euros?|yuan)|\b(?:usd|gbp|eur|rmb|cny) ?\d/,
  "#free": /\b(?:is|are) free\b|免费/,
  "#clock": /\d:\d\d|\d ?[ap]\.?m\b|[\d一二三四五六七八九十] ?[点时](?:半|到|至|-|开|关)|\bnoon\b|全天/,
  "#duration": new RegExp(
    `${COUNT}[ -]?(?:(?:working|business|calendar) )?(?:second|min(?:ute)?|hour|hr|day|week|month|year)s?\\b|` +
      `${AMOUNT} ?个?半?(?:秒|分钟|小时|钟头|工作日|天|周(?![一二三四五六日年])|星期)|${AMOUNT} ?个月|(?<!\\d)(?:\\d\\d?|[一两三五十半]) ?年|当天|次日`,
  ),
  "#frequency":
    /\b(?:every|each (?:day|week|month|year)|daily|weekly|monthly|yearly|annually|once|twice|times an?)\b|每.{0,4}[天日周月年]|一次/,
  "#date":
    /\b(?:1\d|20)\d\ds?\b|\d ?[年月日]|世纪|[元一二三四五六七八九十]年|\b(?:century|january|february|march|april|june|july|august|september|october|november|december|\w+day)/,
  "#number":
    /\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|dozen|half|hundred|thousand|million|billion|unlimited)|[二两三四五六七八九十百千万亿]/,
  "#phone":
    /\+\d[\d ()-]{8}|\b0\d{2,4}[ )-]{1,2}\d{3,4}[ -]?\d{3,4}|\b1[3-9]\d[ -]?\d{4}[ -]?\d{4}\b|\b\d{3}[ )-]{1,2}\d{3,4}-\d{4}\b/,
  "#denial": /\b(?:not|no|never|cannot|without|neither|nor)\b|n['’]t\b|[不没无未非]/,
  "#email": /\w@[\w-]+\.\w/,
  "#street":
    /\b\d+[a-z]?,? (?:[a-z']+ ){1,3}(?:street|st|road|rd|avenue|ave|lane|square|boulevard|drive|place|row|quay|yard|way)\b|[路街道巷弄] ?甲?\d+ ?号/,
};

export type Shape = keyof typeof PATTERNS;

const SHAPES = Object.entries(PATTERNS) as [Shape, RegExp][];

export function shapesOf(folded: string): Shape[] {
  return SHAPES.filter(([, pattern]) => pattern.test(folded)).map(([shape]) => shape);
}
