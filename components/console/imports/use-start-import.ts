import { useRouter } from "next/navigation";
import { useTransition } from "react";
import type { RequestKeys } from "@/lib/client/request-keys";
import { type Action, useAction } from "@/lib/client/use-action";

/** An action that starts an import. It stays pending until the import's page has opened. */
export function useStartImport<Input = void>(
  start: (input: Input, keys: RequestKeys) => Promise<{ id: string }>,
  history: "push" | "replace" = "push",
): Action<Input, { id: string }> {
  const router = useRouter();
  const [isOpening, open] = useTransition();
  const action = useAction(start, ({ id }) => open(() => router[history](`/admin/imports/${id}`)));
  return { ...action, isPending: action.isPending || isOpening };
}
