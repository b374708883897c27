import { defineMessages } from "@/lib/contracts/define-messages";

export const installMessages = defineMessages({
  en: {
    localAddress: (url: string) =>
      `PUBLIC_URL is ${url}, which only this computer or network can reach. Before you install the widget on a public site, set PUBLIC_URL to the address that visitors reach Frontdesk at, and restart.`,
    plainAddress:
      "PUBLIC_URL is plain HTTP. Browsers block the widget on any HTTPS site, and chats travel unencrypted. Serve Frontdesk over HTTPS and change PUBLIC_URL.",
    snippet: "1. Add the snippet",
    snippetHint: "Paste it before </body> on every page. It stays the same through upgrades and changes of settings.",
    origins: "2. Allow your site",
    originsHint:
      "The widget works only on the origins listed here, so that no other site can embed it. An origin is the start of an address: https://example.com and https://www.example.com are two. Frontdesk's own pages are always allowed.",
    originLabel: "Your site's address",
    allow: "Allow",
    allowOrigin: (origin: string) => `Allow ${origin}`,
    noOrigins: "No site is allowed yet. Add yours above, or open the widget there once and it will be listed here.",
    refused: "Refused lately",
    refusedHint: "These sites tried to use the widget. Allow only those that are yours.",
    link: "Full-page chat",
    linkHint: "A link for an email, a profile or a QR code. It needs no snippet.",
    open: "Open",
    form: "Call-back form",
    formHint: "The booking form in a frame, for your contact page. It works on any site.",
    formOff: "Booking is switched off, so the form tells visitors that it is closed.",
    script: "From your own scripts",
    scriptHint: "Open the widget from a button, ask a question for the visitor, or hear of a booking.",
    types: "TypeScript types",
  },
  zh: {
    localAddress: (url) =>
      `PUBLIC_URL 是 ${url}，只有本机或内网能访问。把聊天窗口装到公开网站之前，请把 PUBLIC_URL 设为访客能访问 Frontdesk 的地址，然后重启。`,
    plainAddress:
      "PUBLIC_URL 使用的是明文 HTTP。浏览器会在 HTTPS 网站上拦截聊天窗口，对话内容也不会加密。请为 Frontdesk 启用 HTTPS 并修改 PUBLIC_URL。",
    snippet: "1. 添加代码",
    snippetHint: "粘贴到每个页面的 </body> 之前。以后升级或修改设置都不用更换。",
    origins: "2. 允许你的网站",
    originsHint:
      "聊天窗口只能在这里列出的来源上使用，别的网站无法嵌入。来源是网址的开头部分：https://example.com 和 https://www.example.com 算两个。Frontdesk 自己的页面始终可用。",
    originLabel: "你的网站地址",
    allow: "允许",
    allowOrigin: (origin) => `允许 ${origin}`,
    noOrigins: "还没有允许任何网站。请在上方添加，或者在你的网站上打开一次聊天窗口，它就会出现在这里。",
    refused: "最近被拒绝的来源",
    refusedHint: "这些网站尝试过使用聊天窗口。请只允许你自己的网站。",
    link: "整页聊天",
    linkHint: "可放进邮件、个人主页或二维码的链接，无需添加代码。",
    open: "打开",
    form: "回电预约表单",
    formHint: "把表单嵌入你的联系页面，任何网站都可以使用。",
    formOff: "回电预约已关闭，表单会告诉访客暂不接受预约。",
    script: "在脚本中调用",
    scriptHint: "用按钮打开聊天窗口、替访客提问，或在有回电预约时得到通知。",
    types: "TypeScript 类型",
  },
});
