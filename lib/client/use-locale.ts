"use client";
import { createContext, useContext } from "react";
import type { Messages } from "@/lib/contracts/define-messages";
import type { Locale } from "@/lib/contracts/locale";

export const LocaleContext = createContext<Locale>("en");

export function useLocale(): Locale {
  return useContext(LocaleContext);
}

export function useMessages<Shape>(messages: Messages<Shape>): Shape {
  return messages[useLocale()];
}
