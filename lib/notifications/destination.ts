import "server-only";
import { randomBytes } from "node:crypto";
import { Webhook } from "standardwebhooks";
import { seal } from "@/lib/auth/seal";
import { invalidField } from "@/lib/contracts/api-error";
import { NOT_A_WEB_ADDRESS } from "@/lib/contracts/fields";
import { type ChannelType, SIGNED_TYPES } from "@/lib/contracts/notifications";
import { refusePrivateHost } from "@/lib/http/private-hosts";
import { notificationMessages } from "@/lib/i18n/notifications";
import { readAddresses } from "./read-addresses";

const MAX_RECIPIENTS = 50;

const SERVICE_HOSTS: Record<string, ChannelType> = {
  "hooks.slack.com": "slack",
  "qyapi.weixin.qq.com": "wecom",
  "open.feishu.cn": "feishu",
  "open.larksuite.com": "feishu",
  "oapi.dingtalk.com": "dingtalk",
};

export async function readTarget(type: ChannelType, typed: string): Promise<string> {
  if (type === "email") return readAddresses(typed, "target", MAX_RECIPIENTS).join(", ");
  const address = typed.normalize("NFKC");
  const url = /^https?:\/\/\S+$/i.test(address) ? URL.parse(address) : null;
  if (!url) throw invalidField("target", NOT_A_WEB_ADDRESS);
  refuseOtherService(type, url);
  await refusePrivateHost(url, "target");
  return url.href;
}

/** A webhook is always signed, so without a secret it gets a new one. */
export function readSecret(
  type: ChannelType,
  given: string | null | undefined,
  bytes: Buffer = randomBytes(32),
): { sealedSecret: string | null; generated?: string } {
  if (type === "webhook" && !given) {
    const generated = `whsec_${bytes.toString("base64")}`;
    return { sealedSecret: seal(generated), generated };
  }
  if (!given || !SIGNED_TYPES.includes(type)) return { sealedSecret: null };
  if (type === "webhook") refuseUnusableSecret(given);
  return { sealedSecret: seal(given) };
}

/** The key of a webhook address may be anywhere after the host. The end of a long one tells two channels apart. */
export function maskTarget(type: ChannelType, target: string): string {
  if (type === "email") return target;
  const { origin, pathname, search } = new URL(target);
  const rest = pathname + search;
  return rest === "/" ? origin : `${origin}/…${rest.length >= 32 ? rest.slice(-4) : ""}`;
}

/** A robot answers 200 to a body that it cannot read, so the wrong type could look delivered. */
export function refuseOtherService(type: ChannelType, { hostname }: URL): void {
  const service = Object.hasOwn(SERVICE_HOSTS, hostname) ? SERVICE_HOSTS[hostname] : undefined;
  if (!service || service === type) return;
  const { en, zh } = notificationMessages;
  throw invalidField("target", {
    en: `This is a ${en.types[service]} address. Choose ${en.types[service]} as the service.`,
    zh: `这是${zh.types[service]}的地址，请把服务选为${zh.types[service]}。`,
  });
}

function refuseUnusableSecret(secret: string): void {
  try {
    new Webhook(secret);
  } catch {
    throw invalidField("secret", {
      en: "Use whsec_ followed by a key in Base64, or leave it empty to have one made.",
      zh: "请填写 whsec_ 加 Base64 编码的密钥，或留空以自动生成。",
    });
  }
}
