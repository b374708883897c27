import "server-only";
import { ApiError, found } from "@/lib/contracts/api-error";
import type { Locale } from "@/lib/contracts/locale";
import type { TestResult } from "@/lib/contracts/notifications";
import { db } from "@/lib/db/database";
import { getSettings } from "@/lib/settings/get-settings";
import { noteWorking } from "@/lib/settings/seen-working";
import { testNotification } from "./notification";
import { sendToChannel } from "./send-to-channel";
import { takeSendSlot } from "./take-send-slot";

/** Sent at once and never retried. It counts against the service's rate limit like any other message. */
export async function sendTest(id: string, locale: Locale): Promise<TestResult> {
  const channel = found(await db().channel.findUnique({ where: { id } }));
  const seconds = Math.ceil((await takeSendSlot(channel)) / 1000);
  if (seconds > 0) {
    throw new ApiError("rate_limited", {
      retryAfterSeconds: seconds,
      message: {
        en: `This service limits how often it is written to. Try again in ${seconds} s.`,
        zh: `该服务限制了发送频率，请 ${seconds} 秒后再试。`,
      },
    });
  }
  const failure = await sendToChannel(channel, testNotification(await getSettings()));
  if (!failure) await noteWorking("channel", id);
  return { delivered: !failure, cause: failure?.cause[locale] ?? null };
}
