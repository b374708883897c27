import type { Shape } from "../words/shapes";
import { anyOf } from "./any-of";

/** Something that visitors ask of any subject, in words that the answer rarely repeats. */
export type Aspect = {
  name: string;
  /** Matches folded text. What it matches is not looked for as words. */
  asked: RegExp;
  /** Words that a site writes beside the answer. */
  written: string[];
  /** What the answer itself looks like. */
  shape?: Shape;
  /** It may be asked of the firm as a whole, with no other subject. */
  ofTheFirm?: boolean;
};

/** In order: the first to match a stretch of the question takes it. */
export const ASPECTS: Aspect[] = [
  {
    name: "hours",
    asked: anyOf(
      /\b(?:opening|business|office|working|trading|operating|store|shop|clinic) (?:hours|times?|days)\b/,
      /(?<=\b(?:your|the|what|support|phone|service|weekend|holiday) )hours\b(?: of operation|(?! of))|^\W*hours\W*$/,
      /(?<=\b(?:are you|you're|(?:time|when|late|early) (?:do|will|are) (?:you|they))(?: guys| still| usually)? )(?:open|closed?|shut)\b/,
      /(?<=\b(?:time|when|late|early) (?:does|is) (?:it|the \w+) )(?:open|close|shut)\b/,
      /\bopen(?= (?:on|at|until|till|late|today|tomorrow|now)\b)/,
      /(?:营业|开放|开门|关门|上班|下班|工作|门诊|开馆|闭馆|开园|接诊|办公)的?(?:具体)?时[间段]/,
      /(?:几点钟?|(?:什么|啥)时[候间])(?:到几点)?[才就能会可以开始]{0,4}(?:开[门放馆园业]?(?!始)|关门?|营业|[上下]班|闭[馆园]|打烊)/,
      /(?:营业|开门?|开放|[上下]班)到?几点|开门|关门|打烊|(?:营业|开放|上班|休息|开)(?=[吗么嘛不])/,
    ),
    written: list(
      "open, opening hours, hours, closed, 营业, 开放时间, 开门, 关门, 上班, 工作时间, 门诊时间, 办公时间, 休息, 闭馆, 休诊",
    ),
    shape: "#clock",
    ofTheFirm: true,
  },
  {
    name: "price",
    asked: anyOf(
      /\bhow much(?= (?:is|are|does|do|did|for|would|will|to|it|per|a|an|am|should|can|money)\b|:|\W*$)/,
      /\b(?:(?<!spread the )costs?|prices?|pricing|priced|fees?|expensive|pricey)\b|(?<=\b(?:you|they|your|hourly|daily|day) )(?:charges?|rates?)\b/,
      /多少?钱|几[块元]钱?|什么价[位格钱]?|[怎咋]么?(?:卖|收费)|如何收费|[价票]格|票价|价[钱位目]|费用|收费(?:标准)?|学费|门票|[要收花]钱|买票|贵(?:不贵|[吗么不])/,
    ),
    written: list(
      "#free, price, cost, fee, charge, 价格, 费用, 收费, 价钱, 价目, 售价, 票价, 门票, 定价, 报价, 学费, 运费",
    ),
    shape: "#money",
  },
  {
    name: "frequency",
    asked: anyOf(/\bhow (?:often|frequently|regularly)\b/, /(?:每隔|隔)?(?:多久|多长时间)(?=.{0,3}一次)/),
    written: list("frequency, interval, 频率, 间隔"),
    shape: "#frequency",
  },
  {
    name: "duration",
    asked: anyOf(
      /\bhow (?:long|soon|quickly|fast)\b|\b(?:turnaround|lead time|timescale|timeframe)\b/,
      /\bhow many (?:minutes|hours|days|weeks|months)\b/,
      /(?:时间)?[需要得是有用大概]{0,3}(?:多久|多长时间|多少时间)|多少天|几天|几个?(?:小时|钟头|星期)|几周|几个月|多快|工期|时长/,
    ),
    written: list("duration, turnaround, timeline, lead time, 时长, 周期, 工期, 耗时, 用时"),
    shape: "#duration",
  },
  {
    name: "email",
    asked: anyOf(
      /(?<=\b(?:your|an|the|what) )e-?mail(?: address)?\W*$|\be-?mail (?:you|address)\b/,
      /邮箱(?:地址)?|电子邮件/,
    ),
    written: list("email, 邮箱, 邮件"),
    shape: "#email",
    ofTheFirm: true,
  },
  {
    name: "phone",
    asked: anyOf(
      /\b(?:(?:tele)?phone|contact) number\b|(?<=\byour )(?:number|(?:tele)?phone)\b|\bnumber (?:to|can i|do i|should i) (?:call|ring)\b/,
      /(?:联系)?电话(?:号码?)?(?=是|多少|[吗呢么啊呀吧?,。]|$)|热线/,
    ),
    written: list("phone, telephone, tel, 电话, 热线, 致电"),
    shape: "#phone",
    ofTheFirm: true,
  },
  {
    name: "contact",
    asked: anyOf(
      /\bcontact (?:details|info|information|you)\b|\bget in touch\b|\b(?:reach|get hold of) you\b/,
      /联[系络]方式|(?<=怎么|如何|怎样)联[系络]/,
    ),
    written: list("contact, phone, email, get in touch, 联系, 电话, 邮箱"),
    shape: "#phone",
    ofTheFirm: true,
  },
  {
    name: "address",
    asked: anyOf(
      /\bwhere(?: exactly|abouts)?(?= (?:are you|is (?:your|it\W*$|the (?:office|shop|store|studio|clinic|practice))|are your))/,
      /\b(?:where|how) (?:can|do) i (?:find|get to) you\b|\bhow (?:do i|to|can i) get there\b|\bwhereabouts\b/,
      /(?<=\b(?:your|the|an) )(?:street |postal )?(?:address|location)\b|^\W*(?:address|location)\W*$|\b(?:located|directions|postcode)\b|\bbased(?=\W*$)/,
      /(?<!网|ip|下载|收货)地址|(?:具体|地理)位置|[在位于]{1,2}(?:什么|啥|哪个)(?:位置|地方|地儿)(?=[呢啊呀吗么吧]?(?:$|[^\p{L}]))|(?:位置)?在哪[里儿]?(?=[呢啊呀吗么]?(?:$|[^\p{L}]))|(?<!地铁|公交|开车|坐车)怎么(?:走|去|过去)/u,
    ),
    written: list("address, located, location, find us, based, directions, situated, 地址, 位于, 位置, 坐落, 地处"),
    shape: "#street",
    ofTheFirm: true,
  },
  {
    name: "nearby",
    asked: anyOf(/\b(?:nearby|close by|near (?:you|there|here))\b/, /附近|周边|周围|旁边|边上/),
    written: list("nearby, near, next to, opposite, 附近, 周边, 周围, 旁边"),
  },
  {
    name: "services",
    asked: anyOf(
      /\bwhat (?:do|does|can) (?:you|your \w+)(?: guys)? (?:do|offer|sell|provide)\W*$|(?<=\b(?:what|which|your) )services\b/,
      /(?<=你们|贵司|公司)(?:是|主要|都|能)*(?:做|干)(?:什么|啥|嘛)的?|(?<=什么|哪些|啥)(?:服务|业务)/,
    ),
    written: list("services, about us, we offer, specialise, 服务, 业务, 关于我们, 简介"),
    ofTheFirm: true,
  },
];

/** Question words that only say what the answer should look like. */
export const EXPECTED_SHAPES: { asked: RegExp; shapes: Shape[] }[] = [
  { asked: /\b(?:what|which) (?:year|date|century|decade|month)\b|哪一?年|何年|几年|几月|哪一?天/, shapes: ["#date"] },
  { asked: /^\W*when\b|\bwhat time\b|什么时[候间]|啥时候|何时|几点/, shapes: ["#date", "#clock", "#duration"] },
  {
    asked: /\bhow (?:many|much|old|big|large|far|tall|high)\b|\bwhat percent|多少|几[个位名次种]|多[大高长重远]/,
    shapes: ["#number"],
  },
];

function list(words: string): string[] {
  return words.split(", ");
}
