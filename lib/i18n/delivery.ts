import { defineMessages } from "@/lib/contracts/define-messages";

/** Where a visitor is, and how far a reply to them has got. */
export const deliveryMessages = defineMessages({
  en: {
    here: "Here now",
    away: "Not here",
    awayFor: (time: string) => `Away · ${time}`,
    left: "Left this chat",
    reach: {
      here: "They have the chat open, and will see your reply at once.",
      away: "They are away, and will see a reply only if they open the chat again in the same browser.",
      left: "They have left this conversation, so a reply here cannot reach them.",
    },
    reachByMail: (address: string) => ({
      here: `They have the chat open. A reply that they miss is emailed to ${address}.`,
      away: `They are away. Unless they see it within two minutes, your reply is emailed to ${address}.`,
      left: `They have left this conversation. Your reply will be emailed to ${address}.`,
    }),
    notByMail: {
      no_address: "They gave no email address.",
      no_server: "It cannot be emailed until an admin adds a mail server under Settings → Notifications.",
      stopped: "They have asked for no more email.",
    },
    seen: "Seen",
    unseen: "Not seen yet",
    unreachable: "Not seen, and it cannot reach them now",
    undelivered: "Not delivered",
    byMail: (address: string) => ({
      pending: `Not seen yet. Will be emailed to ${address}`,
      retrying: `The email to ${address} has not gone yet. Next try`,
      held: `The email to ${address} is held back`,
      sent: `Emailed to ${address}`,
      failed: `The email to ${address} failed`,
    }),
    byDoor: {
      pending: "Sending through WeChat",
      retrying: "WeChat has not taken it yet. Next try",
      held: "Not sent yet. It goes when they next write",
      sent: "Sent through WeChat",
      failed: "Not sent through WeChat",
    },
  },
  zh: {
    here: "在线",
    away: "不在线",
    awayFor: (time) => `已离开 · ${time}`,
    left: "已退出这段对话",
    reach: {
      here: "访客正开着聊天窗口，会立即看到你的回复。",
      away: "访客不在线，只有用同一浏览器再次打开聊天窗口才能看到回复。",
      left: "访客已退出这段对话，在这里回复无法送达。",
    },
    reachByMail: (address) => ({
      here: `访客正开着聊天窗口。没看到的回复会发邮件到 ${address}。`,
      away: `访客不在线。回复两分钟内未读，就会发邮件到 ${address}。`,
      left: `访客已退出这段对话，回复会发邮件到 ${address}。`,
    }),
    notByMail: {
      no_address: "对方没有留下邮箱。",
      no_server: "管理员在“设置 → 通知”中添加邮件服务器后，才能发邮件。",
      stopped: "对方已退订邮件。",
    },
    seen: "已读",
    unseen: "未读",
    unreachable: "未读，且已无法送达",
    undelivered: "未送达",
    byMail: (address) => ({
      pending: `未读，将发邮件到 ${address}`,
      retrying: `发往 ${address} 的邮件尚未发出，下次重试`,
      held: `发往 ${address} 的邮件暂缓发送`,
      sent: `已发邮件到 ${address}`,
      failed: `发往 ${address} 的邮件发送失败`,
    }),
    byDoor: {
      pending: "正在通过微信发送",
      retrying: "微信尚未接收，下次重试",
      held: "尚未发出，对方再次发消息时发送",
      sent: "已通过微信发送",
      failed: "微信发送失败",
    },
  },
});
