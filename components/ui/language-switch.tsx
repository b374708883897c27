"use client";
import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { rememberPreference } from "@/lib/client/preferences";
import { useLocale } from "@/lib/client/use-locale";
import { languageTag, LOCALE_COOKIE } from "@/lib/contracts/locale";
import { Button } from "./button";

export function LanguageSwitch(): ReactNode {
  const other = useLocale() === "zh" ? "en" : "zh";

  function change(): void {
    rememberPreference(LOCALE_COOKIE, other);
    const address = new URL(location.href);
    address.searchParams.delete("lang");
    history.replaceState(null, "", address);
    location.reload();
  }

  return (
    <Button small variant="ghost" lang={languageTag(other)} onClick={change}>
      <Languages aria-hidden />
      {other === "zh" ? "中文" : "English"}
    </Button>
  );
}
