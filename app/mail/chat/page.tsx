import type { ReactNode } from "react";
import { ResumedChat } from "@/components/mail/resumed-chat";
import { getSettings } from "@/lib/settings/get-settings";

export default async function ResumedChatPage(): Promise<ReactNode> {
  return <ResumedChat look={(await getSettings()).widget} />;
}
