import { widgetEnglish } from "@/lib/i18n/widget-en";
import type { Host, Messenger } from "./host";
import { mountMessenger } from "./mount";

export function mount(host: Host): Messenger {
  return mountMessenger(host, "en", widgetEnglish);
}
