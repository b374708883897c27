import "server-only";
import { unseal } from "@/lib/auth/seal";
import type { Text } from "@/lib/contracts/locale";
import type { ChannelType } from "@/lib/contracts/notifications";
import type { Channel } from "@/lib/db/generated/client";
import type { Notification } from "./notification";
import { email } from "./services/email";
import { dingtalk, feishu, wecom } from "./services/robots";
import type { Failure, Service } from "./services/service";
import { slack } from "./services/slack";
import { webhook } from "./services/webhook";

export const SERVICES: Record<ChannelType, Service> = { email, webhook, slack, wecom, feishu, dingtalk };

const UNREADABLE: Text = {
  en: "This channel was saved under another AUTH_SECRET. Enter its address and secret again.",
  zh: "此渠道保存时用的是另一个 AUTH_SECRET，请重新填写地址和密钥。",
};

/** One attempt. Null when the service took it. */
export async function sendToChannel(
  channel: Channel,
  notification: Notification,
  reached?: string[],
): Promise<Failure | null> {
  const target = unseal(channel.sealedTarget);
  const secret = channel.sealedSecret && unseal(channel.sealedSecret);
  if (!target || (channel.sealedSecret && !secret)) return { cause: UNREADABLE };
  const failure = await SERVICES[channel.type].send(notification, { target, secret, reached });
  return failure && channel.type !== "email" ? { ...failure, cause: withoutKeys(failure.cause, target) } : failure;
}

/** A receiver's error may repeat the address, and owners read causes but may not see a channel's key. */
function withoutKeys(cause: Text, target: string): Text {
  const { pathname, search } = new URL(target);
  const keys = (pathname + search).match(/[\w-]{12,}/g) ?? [];
  const hide = (text: string): string => keys.reduce((hidden, key) => hidden.replaceAll(key, "…"), text);
  return { en: hide(cause.en), zh: hide(cause.zh) };
}
