/** What a contact is called. */
export const KIND = String.raw`e-?mail|mail|address|(?:tele)?phone|tel|mobile|cell|number|line|contact|details|we ?chat|whatsapp|id|邮箱|郵箱|邮件|地址|电话|電話|手机|手機|微信|号码?|號碼?|联系方式`;

const SMALL_WORDS = new RegExp(
  [
    String.raw`\b(?:${KIND}|my|the|it|its|s|is|this|that|here|one|or|and|also|too|should|be|read|i|meant|correct|right|new|best|use|instead|actually|sorry|oops|typo|yes|yeah|sure|ok|okay|hi|hello|please|thanks|thank you|cheers|regards)\b`,
    String.raw`${KIND}|不好意思|抱歉|应该|正确|谢谢|[你您]好|这个?|[我的是好加用为嗯吧啊哈也]`,
  ].join("|"),
  "g",
);

const NAME = String.raw`\p{Lu}[\p{L}'’-]+(?: \p{Lu}[\p{L}'’-]+){0,2}`;
const INTRODUCTION = new RegExp(
  [
    String.raw`\b(?:[Ii]['’]?m|[Ii] am|[Tt]his is|[Mm]y name(?: is|['’]s)|[Nn]ame:) (${NAME})(?= *(?:$|[,.;!(<\n\p{Pd}]|and\b|here\b|from\b))`,
    String.raw`(?:我叫|我的?名字[是叫]|姓名[:：] ?)(\p{Script=Han}{2,4}?)(?=$|\P{Script=Han}|电话|手机|微信|邮箱|我)`,
  ].join("|"),
  "u",
);
const SIGNATURE = new RegExp(String.raw`(?<=^|[,\n] ?|[.!?] )\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+ *$`, "u");
const STARTS_A_SENTENCE = /^(?:Is|Was|Does|Did|Can|Ask|Tell|Emailed|Called|Tried|Your|His|Her|Their)\b/;

/** Nothing is said but what carries a contact: "sure, it's", "我的电话是". The text is lower case. */
export function holdsOnlySmallWords(plain: string): boolean {
  return !/\p{L}/u.test(plain.replace(SMALL_WORDS, ""));
}

export function introducedName(text: string): string | undefined {
  const [, latin, han] = INTRODUCTION.exec(text) ?? [];
  return latin ?? han;
}

/** Without "I am Dana Fox", or a full name that signs the text. */
export function withoutIntroduction(text: string): string {
  return text.replace(INTRODUCTION, "").replace(SIGNATURE, (name) => (STARTS_A_SENTENCE.test(name) ? name : ""));
}
