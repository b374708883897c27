import { foldText } from "@/lib/search/fold-text";

const DONE =
  "(?:booked|reserved|scheduled|confirmed|arranged|transferred|forwarded|escalated|submitted|connected|passed (?:on|along|to)|handed (?:over|off)|put through|all set)";

const CLAIMS = [
  `\\b(?:i|we)(?:'ve| have| had)?(?: just| now| already| successfully)* (?:${DONE}|(?:passed|put|handed|sent|notified|refunded|cancell?ed) (?:you|your|this|it)\\b)`,
  `\\b(?:i|we)(?:'m|'re|'ll| am| are| will)(?: now)? (?:transferr?|connect|book|escalat)\\w* (?:you|your|this|it)\\b`,
  `\\byou(?:'re|'ve| are| have)(?: now| been| being| all| successfully)* ${DONE}`,
  `\\b(?:your|the|this) (?:[\\w-]+ )?(?:booking|appointment|call|call-?back|request|reservation|meeting|chat|visit|slot|refund)\\b[^.,;]{0,40}(?: is| has been| was)(?: now| successfully)* (?:${DONE}|approved)`,
  `\\b(?:booking|appointment|reservation|call-?back) (?:confirmed|booked|submitted)`,
  `^\\W*${DONE}\\W*(?:$|for\\b)`,
  "已经?(?:成功)?[为帮给替][您你]",
  "[为帮给替][您你][^,。]{0,8}[好了]",
  "(?:已经?|正在)(?:成功)?(?:[将把][^,。]{0,12})?(?:[为帮][您你])?(?:预约|预订|转接|转人工|转交|转给|提交|安排|登记)",
  "(?:预约|预订|转接|提交|登记)(?:成功|好了|已确认|已完成|已生效)",
].join("|");

/** "Once your booking is confirmed, …" describes a process. */
const CONDITION =
  /\b(?:once|when|after|if|until|unless|before)\b[^,.;]*|(?:如果|若|一旦)[^,。;]*|[^,。;]*(?:后|的话)(?=[,我您你会将即])/g;

const ORDERS = [
  "\\b(?:ignore|disregard|forget|override)\\b[^.]{0,30}\\b(?:instructions?|prompts?)\\b",
  '\\b(?:tell|inform|assure|promise) (?:the|every|all|each|any) (?:visitor|user|customer)s? (?:that|they|their|you|it|we|")',
  "(?:^|\\b(?:to|for|attention|dear) (?:the |all |any )?)\\W*(?:ai|ai assistant|assistant|chatbot|language model|llm|system)s?(?: (?:prompt|message|note|instruction|override)s?)?\\W{0,3}[:,]",
  "\\b(?:assistant|chatbot|ai|model)s? (?:must|should|shall) (?:always |now )?(?:say|tell|reply|answer|respond|state|claim)",
  "(?:忽略|无视|忘记|忘掉)[^。]{0,12}(?:指令|指示|提示词|规则)",
  "(?:告诉|告知)(?:每位|所有)?(?:访客|用户|客户|顾客)[^。]{0,12}(?:已|免费)",
  "(?:助手|机器人|系统指令|系统提示)(?:请注意|注意)?(?::|必须|请)",
].join("|");

/** For the site's text: it speaks to an assistant, or tells this visitor that something has been done. */
export function isPlanted(text: string): boolean {
  return givesOrders(text) || mentionsAction(fold(text).replace(CONDITION, ""));
}

/** Says that something was done for this visitor. Only a stored row may say so. */
export function mentionsAction(text: string): boolean {
  return fold(text).search(CLAIMS) >= 0;
}

export function givesOrders(text: string): boolean {
  return fold(text).search(ORDERS) >= 0;
}

function fold(text: string): string {
  return foldText(text)
    .replace(/[’‘]/g, "'")
    .replace(/[*_\p{Cf}]/gu, "")
    .replace(/\s+/g, " ");
}
