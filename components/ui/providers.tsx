"use client";
import { QueryCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { hasCode } from "@/lib/client/request-error";
import { signInAgain } from "@/lib/client/session";
import { LocaleContext } from "@/lib/client/use-locale";
import type { Locale } from "@/lib/contracts/locale";
import { useLeaveListeners } from "./use-leave-warning";

export function Providers({ locale, children }: { locale: Locale; children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient);
  useLeaveListeners();
  return (
    <LocaleContext value={locale}>
      <QueryClientProvider client={client}>{children}</QueryClientProvider>
    </LocaleContext>
  );
}

function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // The server may be on this machine, whatever the browser thinks of its network.
      queries: { networkMode: "always", retry: (count, error) => count < 2 && hasCode(error, "unreachable") },
      mutations: { networkMode: "always" },
    },
    queryCache: new QueryCache({ onError: (error) => hasCode(error, "unauthorized") && signInAgain() }),
  });
}
