"use client";
import { createContext, useContext } from "react";
import type { Messages } from "@/lib/i18n/define-messages";
import type { Locale } from "@/lib/i18n/locale";

export const LocaleContext = createContext<Locale>("en");

export function useLocale(): Locale {
  return useContext(LocaleContext);
}

export function useMessages<Shape>(messages: Messages<Shape>): Shape {
  return messages[useLocale()];
}
