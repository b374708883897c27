"use client";
import { createContext, useContext } from "react";
import type { Staff } from "@/lib/contracts/staff";

export type ConsoleFacts = { staff: Staff; publicUrl: string; timeZone: string };

export const ConsoleContext = createContext<ConsoleFacts | null>(null);

/** Who is signed in, the address that people reach the app at, and the site's time zone. */
export function useConsole(): ConsoleFacts {
  const facts = useContext(ConsoleContext);
  if (!facts) throw new Error("useConsole is for pages under /admin.");
  return facts;
}
