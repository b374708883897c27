import { widgetChinese } from "@/lib/i18n/widget-zh";
import type { Host, Messenger } from "./host";
import { mountMessenger } from "./mount";

export function mount(host: Host): Messenger {
  return mountMessenger(host, "zh", widgetChinese);
}
