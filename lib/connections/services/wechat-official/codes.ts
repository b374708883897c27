import type { Codes } from "../wechat/api";

const WRONG_SECRET: Codes[number] = [
  "set-up",
  "The AppSecret is wrong or has been reset. Get it again from the account's development settings, and edit the connection.",
  "AppSecret 不正确或已被重置。请到公众号的开发设置里重新获取，再修改这个连接。",
];
const NOT_LISTED: Codes[number] = [
  "set-up",
  "WeChat does not trust this server. In the account's development settings, add {ip} to the IP allowlist.",
  "微信还不信任这台服务器。请在公众号开发设置的“IP 白名单”里添加 {ip}。",
];
const NOT_FOLLOWING: Codes[number] = [
  "final",
  "This person no longer follows the account, or refuses its messages. Reach them another way.",
  "对方已取消关注或拒收消息，请用其他方式联系。",
];

export const CODES: Codes = {
  40001: WRONG_SECRET,
  40003: NOT_FOLLOWING,
  40013: [
    "set-up",
    "The AppID is wrong. Remove this connection and add it again.",
    "AppID 不正确。请移除这个连接后重新添加。",
  ],
  40125: WRONG_SECRET,
  40164: NOT_LISTED,
  40243: [
    "set-up",
    "The AppSecret is frozen. Unfreeze it in the account's development settings.",
    "AppSecret 已被冻结，请到公众号的开发设置里解冻。",
  ],
  43004: NOT_FOLLOWING,
  45015: [
    "used-up",
    "They last wrote more than 48 hours ago. This goes when they write again.",
    "对方超过 48 小时没有发消息，等对方再发消息时会自动发出。",
  ],
  45047: [
    "used-up",
    "WeChat's five messages are used up. This goes when they write again.",
    "微信允许的 5 条消息已用完，对方再发消息时会自动发出。",
  ],
  48001: [
    "answer-only",
    "Only a verified account may write first, so replies wait for the person's next message. Once the account is verified, test the connection.",
    "只有通过微信认证的公众号才能主动发消息，所以回复要等对方再发消息时才能送达。完成认证后，请测试一次这个连接。",
  ],
  48002: NOT_FOLLOWING,
  48004: [
    "set-up",
    "WeChat has blocked this account's API. Sign in at mp.weixin.qq.com to see why.",
    "这个公众号的接口已被封禁，请登录 mp.weixin.qq.com 查看原因。",
  ],
  61004: NOT_LISTED,
  89503: [
    "set-up",
    "WeChat has asked the account's admin to confirm this server's address. Confirm it in WeChat.",
    "微信已请公众号管理员确认这台服务器的 IP，请在微信里确认。",
  ],
};
