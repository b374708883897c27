import { defineMessages } from "@/lib/contracts/define-messages";

export const attachmentMessages = defineMessages({
  en: {
    picture: "[Picture]",
    pdf: "[PDF]",
    attach: "Attach a picture or PDF",
    toSend: "Files to send",
    remove: (name: string) => `Remove ${name}`,
    tooLarge: (limit: string) => `This is over the limit of ${limit}.`,
    look: "Logo and WeChat",
    lookHint: (limit: string) =>
      `JPEG, PNG, GIF or WebP, up to ${limit}. A picture is in use as soon as it is uploaded.`,
    slots: {
      logo: { label: "Logo", hint: "Shown at the top of the chat. A square one fits best." },
      wechatQr: {
        label: "WeChat QR code",
        hint: "Offered under the message box, and when the assistant has no answer or hands off.",
      },
    },
    upload: "Upload",
    replace: "Replace",
    clear: "Remove",
  },
  zh: {
    picture: "[图片]",
    pdf: "[PDF]",
    attach: "添加图片或 PDF",
    toSend: "待发送的文件",
    remove: (name: string) => `移除 ${name}`,
    tooLarge: (limit: string) => `超过了 ${limit} 的上限。`,
    look: "标志和微信",
    lookHint: (limit: string) => `支持 JPEG、PNG、GIF、WebP，不超过 ${limit}。上传后立即生效。`,
    slots: {
      logo: { label: "标志", hint: "显示在聊天窗口顶部，正方形效果最好。" },
      wechatQr: { label: "微信二维码", hint: "入口在输入框下方；助手答不上来或转人工时也会提供。" },
    },
    upload: "上传",
    replace: "更换",
    clear: "移除",
  },
});
