import { isFiller } from "./phrases";
import { foldInPlace, type Span } from "./scan";

type NameMention = Span & { name: string };

const SURNAME =
  "[王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦傅方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严武戴莫孔汤]";
const HAN = String.raw`\p{Script=Han}`;
const ENDS = String.raw`(?=$|[^\p{Script=Han}]|电话|手机|微信|邮箱|请|想|我)`;
const STATED = new RegExp(
  String.raw`\b(?:my name(?: is|'s)|name(?: is|'s| ?:)|change (?:the|my) name to)(?: spel[a-z]+| actually)? *(?<latin>[\p{L}'.-]+(?: [\p{L}'.-]+){0,3})|` +
    String.raw`(?:我叫|(?:我的)?(?:名字|姓名|联系人|称呼)(?:[是叫]|改成|: ?)|(?:免贵|我)姓)(?<han>${HAN}{1,4}?${ENDS}|[a-z]+(?: [a-z]+)?)|` +
    String.raw`我是(?<surnamed>${SURNAME}${HAN}{1,2}?${ENDS})`,
  "du",
);
const INTRODUCED =
  /\b(?:[Ii]['’]m|[Ii] am|[Tt]his is|[Ii]t['’]s|[Aa]sk for) (\p{Lu}[\p{Ll}'.-]+(?: \p{Lu}[\p{L}'-]+){0,2})/du;
const LATIN_NAME = /^\p{Lu}[\p{Ll}'.-]+(?: \p{Lu}[\p{L}'-]+){0,2}$/u;
const CHINESE_NAME = new RegExp(`^${SURNAME}${HAN}{1,2}$`, "u");
const AFTER_A_NAME =
  / (?:and|my|i|i'm|please|from|at|on|call|phone|email|number|can|could|here|not)\b.*|(?<=\p{L}{3})\..*/u;

/** Capitals do not make a name of "I'm Interested in a logo" or "I'm Calling from Leeds". */
const ENDS_A_NAME = /^ *(?:$|[^\p{L} ]|(?:and|my|i|please|from|at|on|call|phone|email|can|could|here|not)\b)/u;
const NO_NAME = /^(?:(?:interested|not|very|still)\b|\w{4,}ing (?:from|at|on|for|about|to)\b)/;

/** A name that the visitor gives as theirs. `isTime` keeps "it's Thursday" from being one. */
export function readName(original: string, folded: string, isTime: (words: string) => boolean): NameMention | null {
  const stated = STATED.exec(folded);
  const groups = stated?.indices?.groups;
  const introduced = stated ? null : INTRODUCED.exec(original);
  const [from, to] = groups?.latin ?? groups?.han ?? groups?.surnamed ?? introduced?.indices?.[1] ?? [0, 0];
  const words = folded.slice(from, to).replace(AFTER_A_NAME, "");
  const end = from + words.length;
  if (!words || (introduced && (isFiller(words) || isTime(words) || NO_NAME.test(folded.slice(from))))) return null;
  if (introduced && !ENDS_A_NAME.test(folded.slice(end))) return null;
  return { name: original.slice(from, end), start: (stated ?? introduced)?.index ?? from, end };
}

/** For a clause that stands alone beside a contact, as in "Jane Doe, 020 7946 0958". */
export function looksLikeName(original: string): boolean {
  return LATIN_NAME.test(original) || CHINESE_NAME.test(foldInPlace(original));
}
