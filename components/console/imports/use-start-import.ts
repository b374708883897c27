import type { UseMutationResult } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useAction } from "@/lib/client/queries";

/** An action that starts an import and opens its page. */
export function useStartImport<Input = void>(
  start: (input: Input) => Promise<{ id: string }>,
  history: "push" | "replace" = "push",
): UseMutationResult<{ id: string }, Error, Input> {
  const router = useRouter();
  return useAction(start, ({ id }) => router[history](`/admin/imports/${id}`));
}
