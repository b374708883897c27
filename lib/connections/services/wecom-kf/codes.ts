import type { Text } from "@/lib/contracts/locale";
import type { Codes } from "../wechat/api";

const WRONG_SECRET: Codes[number] = [
  "set-up",
  "The Secret is wrong. Copy it again from the app's page in WeCom, and edit the connection.",
  "Secret 不正确。请到企业微信的应用详情页重新获取，再修改这个连接。",
];
const NOT_ALLOWED: Codes[number] = [
  "set-up",
  "The app may not use customer service. In WeCom, open Apps → WeChat Customer Service → API, and add it to the apps that may call the API.",
  "这个应用还不能调用微信客服。请在企业微信的“应用管理 → 微信客服 → API”里，把它加入“可调用接口的应用”。",
];
const NOT_MANAGED: Codes[number] = [
  "set-up",
  "The app does not manage this customer service account. In WeCom, open Apps → WeChat Customer Service, and put the account under API management with this app.",
  "这个客服账号没有交给该应用管理。请在企业微信的“应用管理 → 微信客服 → 通过 API 管理微信客服账号”里为该应用勾选它。",
];
const UNKNOWN_CUSTOMER: Codes[number] = [
  "final",
  "WeCom does not know this customer. Reach them another way.",
  "企业微信找不到这位客户，请用其他方式联系。",
];

export const CODES: Codes = {
  40001: WRONG_SECRET,
  40091: WRONG_SECRET,
  40013: [
    "set-up",
    "The company ID is wrong. It is under My Company in WeCom. Remove this connection and add it again.",
    "企业 ID 不正确，可在企业微信的“我的企业”里查看。请移除这个连接后重新添加。",
  ],
  40096: UNKNOWN_CUSTOMER,
  48002: NOT_ALLOWED,
  48007: NOT_MANAGED,
  60011: NOT_ALLOWED,
  60020: [
    "set-up",
    "WeCom does not trust this server. On the app's page in WeCom, add {ip} to the trusted IP addresses.",
    "企业微信还不信任这台服务器。请在应用详情页的“企业可信 IP”里添加 {ip}。",
  ],
  95000: [
    "final",
    "This customer service account no longer exists. Reach the customer another way.",
    "这个客服账号已不存在，请用其他方式联系客户。",
  ],
  95001: [
    "used-up",
    "WeChat's five messages are used up. This goes when the customer writes again.",
    "微信允许的 5 条消息已用完，客户再发消息时会自动发出。",
  ],
  95002: [
    "used-up",
    "The customer last wrote more than 48 hours ago. This goes when they write again.",
    "客户超过 48 小时没有发消息，等客户再发消息时会自动发出。",
  ],
  95003: [
    "final",
    "An unverified company may serve only so many customers. Verify the company in WeCom.",
    "未验证的企业可接待的客户数已达上限，请在企业微信里完成企业验证。",
  ],
  95007: [
    "busy",
    "The callback's pass for fetching messages had run out. Frontdesk will try again.",
    "拉取消息的凭证已过期，Frontdesk 会自动重试。",
  ],
  95013: [
    "used-up",
    "The chat has been ended in WeCom. This goes when the customer writes again.",
    "会话已在企业微信里结束，客户再发消息时会自动发出。",
  ],
  95017: NOT_MANAGED,
  95018: [
    "held-outside",
    "The chat is queued, taken or ended in WeCom, so nothing can be sent from here. Answer it in WeCom.",
    "这个会话在企业微信里排队、由人工接待或已结束，无法从这里发送。请到企业微信里回复。",
  ],
};

/** By the `fail_type` of a msg_send_fail event. */
const FAILURES: Record<number, [en: string, zh: string]> = {
  1: ["the customer service account has been deleted.", "客服账号已被删除。"],
  2: ["the app is switched off. Switch it on in WeCom.", "应用已关闭，请在企业微信里开启。"],
  4: ["48 hours had passed. Send it again once the customer writes.", "已超过 48 小时，请等客户再发消息后重发。"],
  5: ["the chat had been closed. Send it again once the customer writes.", "会话已关闭，请等客户再发消息后重发。"],
  6: [
    "it was past the five messages. Send it again once the customer writes.",
    "超过了 5 条的限制，请等客户再发消息后重发。",
  ],
  8: ["the company is not verified. Verify it in WeCom.", "企业主体未验证，请在企业微信里完成验证。"],
  10: ["the customer refuses messages. Reach them another way.", "客户拒收消息，请用其他方式联系。"],
  11: [
    "nobody in the company has signed in to the WeCom app. Sign in once.",
    "企业还没有成员登录过企业微信 App，请先登录一次。",
  ],
  12: ["this kind of message is not allowed here. Send plain text.", "这里不允许发送这类消息，请改发文字。"],
};

export function failureOf(type: number): Text {
  const [en, zh] = FAILURES[type] ?? [`it gave no reason that is known (${type}).`, `原因未知（${type}）。`];
  return { en: `WeChat did not deliver this: ${en}`, zh: `微信未能送达：${zh}` };
}
