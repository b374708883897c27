import { defineMessages } from "@/lib/contracts/define-messages";
import type { Door } from "@/lib/contracts/doors";

/** Walks an admin through one service. The keys are entered after `before`, and the callback address opens `after`. */
type Guide = {
  summary: string;
  before: string[];
  fields: Record<string, { label: string; hint: string }>;
  callback: string;
  after: string[];
};

export const connectionGuides = defineMessages<Record<Door, Guide>>({
  en: {
    "wecom-kf": {
      summary:
        "Customers chat from their own WeChat, by a link or QR code, without adding anyone. It needs a WeCom (企业微信) company.",
      before: [
        "Sign in at work.weixin.qq.com. Under Apps (应用管理), create an app of your own, and view its Secret.",
        "On the app's page, open Receive Messages → Set to receive via API (设置 API 接收), and generate a Token and an EncodingAESKey. Leave that page open, and do not save it yet.",
      ],
      fields: {
        corpId: { label: "Company ID", hint: "At the foot of My Company (我的企业). It starts with ww." },
        secret: { label: "Secret", hint: "The app's own. WeCom sends it to your phone." },
        token: { label: "Token", hint: "The same as on the page that you left open." },
        aesKey: { label: "EncodingAESKey", hint: "43 characters, from the same page." },
      },
      callback: "Paste this as the URL on the page that you left open, and save it there.",
      after: [
        "On the app's page, add this server's public IP to the trusted IP addresses (企业可信 IP). If you do not know it, test the connection: WeCom's refusal names it.",
        "Open Apps → WeChat Customer Service (微信客服) → API, and add the app to those that may call the API (可调用接口的应用).",
        "On the same page, put your customer service account under API management (通过 API 管理微信客服账号), with this app.",
        "Scan the account's QR code with WeChat, and ask a question.",
      ],
    },
    "wechat-official": {
      summary:
        "Followers write to your official account. Any account can answer at once; only a verified one can send your team's replies unasked.",
      before: [
        "Sign in at developers.weixin.qq.com/platform, and open your account under My Business (我的业务). It shows the AppID and the AppSecret.",
        "Open Message Push (消息推送), make up a Token and generate an EncodingAESKey. Choose safe mode (安全模式) and XML. Leave that page open, and do not save it yet.",
      ],
      fields: {
        appId: { label: "AppID", hint: "It starts with wx." },
        token: { label: "Token", hint: "The same as on the page that you left open." },
        aesKey: {
          label: "EncodingAESKey",
          hint: "43 characters. Leave it empty only for plain mode, which is less safe.",
        },
        appSecret: { label: "AppSecret", hint: "For a verified account. Leave it empty if yours is not." },
      },
      callback:
        "Paste this as the URL on the page that you left open, and save it there. This turns off the automatic replies and menus set in WeChat's own console.",
      after: [
        "If you gave an AppSecret, add this server's public IP to the account's IP allowlist (IP 白名单). If you do not know it, test the connection: WeChat's refusal names it.",
        "Follow the account in WeChat, and ask a question.",
      ],
    },
  },
  zh: {
    "wecom-kf": {
      summary: "客户点链接或扫码就能在微信里咨询，不用加好友。需要有企业微信。",
      before: [
        "登录企业微信管理后台 work.weixin.qq.com，在“应用管理”里创建一个自建应用，查看它的 Secret。",
        "在应用详情页打开“接收消息 → 设置 API 接收”，随机获取 Token 和 EncodingAESKey。先不要保存，也不要关掉那个页面。",
      ],
      fields: {
        corpId: { label: "企业 ID", hint: "在“我的企业”页面的底部，以 ww 开头。" },
        secret: { label: "Secret", hint: "这个自建应用的 Secret，会发到你的企业微信上。" },
        token: { label: "Token", hint: "和刚才那个页面上的保持一致。" },
        aesKey: { label: "EncodingAESKey", hint: "同一个页面上的 43 位字符。" },
      },
      callback: "回到刚才的页面，把这个回调地址填进 URL，然后保存。",
      after: [
        "在应用详情页的“企业可信 IP”里添加这台服务器的公网 IP。不知道是多少的话，点“测试连接”，提示里会写明。",
        "打开“应用管理 → 微信客服 → API”，把这个应用加入“可调用接口的应用”。",
        "在同一页的“通过 API 管理微信客服账号”里，把客服账号交给这个应用。",
        "用微信扫客服账号的二维码，问一个问题试试。",
      ],
    },
    "wechat-official": {
      summary:
        "粉丝给公众号发消息就能得到回答。任何公众号都能即时回答；通过微信认证的，才能把工作人员的回复主动发给对方。",
      before: [
        "登录微信开发者平台 developers.weixin.qq.com/platform，在“我的业务”里打开你的公众号，可以看到 AppID 和 AppSecret。",
        "打开“消息推送”，自己定一个 Token，随机生成 EncodingAESKey，选“安全模式”和 XML。先不要保存，也不要关掉那个页面。",
      ],
      fields: {
        appId: { label: "AppID", hint: "以 wx 开头。" },
        token: { label: "Token", hint: "和刚才那个页面上的保持一致。" },
        aesKey: { label: "EncodingAESKey", hint: "43 位字符。只有用明文模式才留空，但那样不够安全。" },
        appSecret: { label: "AppSecret", hint: "已认证的公众号填写，未认证的请留空。" },
      },
      callback: "回到刚才的页面，把这个回调地址填进 URL，然后保存。启用后，在公众号后台设置的自动回复和菜单会停用。",
      after: [
        "如果填了 AppSecret，请把这台服务器的公网 IP 加入公众号的“IP 白名单”。不知道是多少的话，点“测试连接”，提示里会写明。",
        "在微信里关注这个公众号，问一个问题试试。",
      ],
    },
  },
});

export const connectionMessages = defineMessages({
  en: {
    intro: "The assistant answers in WeChat as it does on your site, and these chats come to the same inbox.",
    notPublic: (address: string) =>
      `WeChat may not be able to reach ${address}. It needs a public domain, on port 80 or 443 for an official account: set PUBLIC_URL to that first.`,
    connect: "Connect",
    connectAnother: "Connect another",
    connectTo: (service: string) => `Connect ${service}`,
    enterKeys: "Copy the values into the fields below. They are stored encrypted, and never shown again.",
    edit: (account: string) => `Edit ${account}`,
    remove: (account: string) => `Remove ${account}`,
    removeConsequence: "The assistant stops answering there, and staff can no longer reply. The chats are kept.",
    keepIfEmpty: "Stored. Leave it empty to keep it.",
    drop: (field: string) => `Remove the stored ${field}`,
    apiBase: "Forwarder (optional)",
    apiBaseHint: "Only if this server has no fixed IP: an address that passes calls on to WeChat.",
    states: {
      problem: "Needs attention",
      receiving: "Receiving messages",
      verified: "Waiting for a first message",
      new: "Not set up in WeChat yet",
    },
    openSettings: "Open its settings",
    lastMessage: "Last message:",
    steps: "Steps in WeChat",
    ifRefused:
      "If WeChat will not save the address, compare the Token and the EncodingAESKey on both sides, and open the address from outside your network.",
    test: "Test the connection",
    works: "WeChat accepted the keys.",
    nothingToTest: "Without an AppSecret there is nothing to test from here. Send the account a message.",
    answerOnly: "This account cannot write first. Your team's replies reach a person when they next send a message.",
  },
  zh: {
    intro: "助手在微信里的回答和在网站上一样，这些对话也会进入同一个收件箱。",
    notPublic: (address: string) =>
      `微信可能访问不到 ${address}。回调需要公网域名（公众号还要求 80 或 443 端口），请先把 PUBLIC_URL 设为该域名。`,
    connect: "连接",
    connectAnother: "再连接一个",
    connectTo: (service: string) => `连接${service}`,
    enterKeys: "把这些值填到下面。密钥会加密保存，之后不再显示。",
    edit: (account: string) => `修改 ${account}`,
    remove: (account: string) => `移除 ${account}`,
    removeConsequence: "助手将不再在那里回答，工作人员也无法再回复。已有的对话会保留。",
    keepIfEmpty: "已保存，留空则不变。",
    drop: (field: string) => `删除已保存的 ${field}`,
    apiBase: "转发地址（选填）",
    apiBaseHint: "只在这台服务器没有固定 IP 时才需要：一个把请求转发给微信的地址。",
    states: {
      problem: "需要处理",
      receiving: "正在接收消息",
      verified: "等待第一条消息",
      new: "还没在微信后台配置",
    },
    openSettings: "去设置",
    lastMessage: "最近一条消息：",
    steps: "在微信后台要做的事",
    ifRefused: "如果微信提示校验失败，请核对两边的 Token 和 EncodingAESKey，并确认这个地址从外网能打开。",
    test: "测试连接",
    works: "密钥有效，微信已接受。",
    nothingToTest: "没有填 AppSecret，这里没有可测试的内容。请直接给公众号发一条消息。",
    answerOnly: "这个账号不能主动发消息。工作人员的回复要等对方再发消息时才能送达。",
  },
});

export const allowanceMessages = defineMessages({
  en: {
    open: (left: number, of: number, time: string) => `${left} of ${of} messages left, for another ${time}.`,
    hint: (characters: number) =>
      `Both start again when they write. A reply of over about ${characters} Chinese characters counts as several.`,
    spent: (of: number) => `All ${of} messages are used. A reply will wait until they write again.`,
    closed: "The time for replying has passed, or the chat was ended. A reply will wait until they write again.",
    "answer-only": "This account cannot write first. A reply will wait until they write again.",
    "held-outside": "This chat is with staff in WeCom. Reply there: nothing can be sent from here.",
    removed: "The connection has been removed. A reply cannot reach them.",
  },
  zh: {
    open: (left: number, of: number, time: string) => `还能发 ${left} 条（共 ${of} 条），剩余 ${time}。`,
    hint: (characters: number) => `对方再发消息后重新计算。超过约 ${characters} 个汉字的回复会拆成多条。`,
    spent: (of: number) => `${of} 条已用完。现在回复，要等对方再发消息时才会发出。`,
    closed: "已超过可回复的时限，或会话已结束。现在回复，要等对方再发消息时才会发出。",
    "answer-only": "这个账号不能主动发消息。现在回复，要等对方再发消息时才会发出。",
    "held-outside": "这个会话正在企业微信里由人工接待，请到那里回复，这里发不出去。",
    removed: "连接已被移除，回复无法送达。",
  },
});
