import { foldText } from "@/lib/search/fold-text";

export type ClosedSet = keyof typeof SETS;

const HELLO =
  "(?:hi+|hello+|helo|hey+|hiya|howdy|greetings|good (?:morning|afternoon|evening|day))(?: there| team| all| everyone| again)?|[你您]们?好|嗨|哈[喽啰罗]|(?:早上|上午|中午|下午|晚上|大家)好|早安?|午安|喂";
const OK =
  "ok(?:ay)?|k|all ?right|great|perfect|cool|nice|good|fine|got it|i see|understood|noted|好[的吧]?|嗯+|哦+|行|收到|明白了?|了解了?|知道了|懂了|太好了";
const HUMAN =
  "(?:(?:an?|the|your|some) )?(?:(?:real|live|actual|human|customer|support|service) )*(?:person|human(?: being)?|agent|operator|representative|rep|someone|somebody|staff(?: member)?|member of staff|team|customer (?:service|support|care))";
const TALK =
  "(?:talk|speak|chat) (?:to|with)|(?:connect|transfer)(?: me)? (?:to|with)|put me through to|get me|give me";
const WISH = "(?:i (?:want|need|would like|wanna)|id like)(?: to)?|(?:can|could|may) (?:i|you)|let me";
const HERE = "(?:this|the current|the) (?:web ?)?(?:page|article|post)(?: im on| i am on)?";
const HAN_HERE = "(?:这一?[个篇]?|本|此|当前)(?:页面?|网页|文章?)|这篇";

/** Each is matched against the whole message, folded and without punctuation. */
const SETS = {
  greeting: `(?:(?:${HELLO}) ?)+(?:在[吗么嘛不])?|在[吗么嘛]|在不在|有人[在]?[吗么]|(?:is )?any(?:one|body) (?:there|here)|are you there|(?:(?:${HELLO}) )?how are you`,
  thanks: `(?:(?:${OK}|no) ?)*(?:(?:many )?thanks?(?: you| u)?(?: (?:so|very) much| a lot| again)?(?: for (?:your|the) help)?|thx|ty|cheers|much appreciated|that helps|(?:非常|十分|太)?(?:谢谢|多谢|感谢|谢了|辛苦了?)[你您]?们?(?:的帮助)?了?)`,
  goodbye: `(?:(?:${OK}|thanks|thank you|谢谢) ?)*(?:(?:good ?)?bye(?: bye)?|see you|good night|thats all|再见|拜拜|晚安|没有?(?:别的|其他)?问题了)`,
  identity:
    "(?:who|what) (?:are|r) (?:you|u)|who is this|who am i (?:talking|speaking|chatting) (?:to|with)|whats your name|what is your name|what can you do|what can i ask(?: you)?|help|(?:are you|is this|am i (?:talking|speaking|chatting) (?:to|with)) (?:an? )?(?:real )?(?:bot|chatbot|robot|ai|human|person|machine|real)(?: or (?:an? )?(?:real )?(?:bot|robot|ai|human|person))?|[你您]是(?:谁|什么|哪位)|[你您]叫什么(?:名字)?|[你您](?:能|会|可以)(?:做|干)些?什么|[你您]是(?:不是)?(?:机器人|真人|人工|人|ai|人工智能)(?:还是(?:机器人|真人|人工|ai))?吗?",
  cancel:
    "(?:(?:no|oh|actually|wait) )?(?:cancel(?: that| it| this)?|stop(?: that| it)?|never ?mind|nvm|forget (?:it|that|about it)|abort)|取消|停止?|停下来?|停一下|算了|不用了|不要了|别查了|不问了|算了 ?不用了",
  person: `(?:(?:${WISH}) )?(?:(?:${TALK}) )?${HUMAN}(?: now)?|(?:我要|我想要?|帮我|给我)?(?:转接?到?|找个?|接|联系|呼叫|要)?(?:人工(?:客服|服务|坐席)?|真人(?:客服)?|客服(?:人员)?|工作人员)`,
  message: `(?:(?:yes|ok|okay|sure|then|please|how (?:do|can) i|${WISH}|i(?:ll| will)) )*(?:just )?(?:leave|send|write|take)(?: (?:you|them|the team))? (?:a |my )?(?:message|note)(?: (?:for|to|with) (?:you|them|someone|(?:the |your )?(?:team|staff)))?(?: then| instead)?|(?:好的?|那|我|想|要|可以|能|怎么|帮我|给(?:你们|他们|工作人员)| )*留一?[个下条]?言吗?`,
  thisPage: `(?:(?:can|could) you )?(?:(?:tell me )?what(?:s| is| does)?(?: on| in)? ${HERE}(?: is)?(?: says?| about| for| cover| mean)?|(?:summari[sz]e|sum up|explain|tell me about|(?:give me )?(?:a |the )?(?:summary|gist|tl ?dr) of) ${HERE}(?: for me)?)|summari[sz]e(?: this)?|tl ?dr|(?:${HAN_HERE})[上里]?的?(?:主要|大概)?(?:是?在?(?:[讲说写有]|介绍|关于)的?[了是些]*|内容是?|是[干做]?)(?:什么|啥)(?:内容|意思)?的?|(?:能|可以)?(?:帮我)?(?:总结|概括|介绍)一?下?(?:${HAN_HERE})的?(?:内容)?吗?`,
  goOn: "(?:tell me )?more|go on|continue|next|the rest|继续|更多|还有|接着说|然后",
  agreed: `(?:(?:${OK}|yes|yeah|yep|sure|可以|是的?|对的?|要) ?)+`,
  declined: "no|nope|not now|不|不用|不要|不是|没有",
};

const PATTERNS = Object.entries(SETS).map(
  ([name, source]) => [name as ClosedSet, new RegExp(`^(?:${source})$`)] as const,
);

const LONGEST = 80;

export function closedSetOf(message: string): ClosedSet | undefined {
  if (message.length > LONGEST) return undefined;
  const bare = bareText(message);
  return PATTERNS.find(([, pattern]) => pattern.test(bare))?.[0];
}

const CONFIRMATION =
  /^(?:yes|ok|okay|please|i|好的?|我)*(?:confirm(?:ed)?|确认|确定)(?:code|码)?(\d{4})(?:please|thanks|thankyou|谢谢)?$/;

/** The code of "confirm 4821" or "确认 4821", when that is the whole message. */
export function readConfirmationCode(message: string): string | null {
  if (message.length > 60) return null;
  return CONFIRMATION.exec(foldText(message).replace(/[^\p{L}\p{N}?]/gu, ""))?.[1] ?? null;
}

/** Without case, punctuation, emoji and the politeness that changes nothing. */
export function bareText(message: string): string {
  return foldText(message)
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .replace(/^ ?(?:please|pls|请问?|麻烦[你您]?) ?| (?:please|pls|plz) ?$|(?<=..)[啊呀吧啦哈哦呢] ?$/g, "")
    .trim();
}
