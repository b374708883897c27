import { hashKey, useMutation, type UseMutationResult, useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { hasCode } from "./request-error";
import { RequestKeys } from "./request-keys";

export type Action<Input, Result> = Pick<
  UseMutationResult<Result, Error, Input>,
  "mutate" | "reset" | "data" | "error" | "variables" | "isPending" | "isSuccess"
>;

/**
 * A write that is safe to ask for twice. The same input is not sent again while it is on its way, and a retry after a
 * failure has the first try's Idempotency-Key, through `keys`. `reset()` says that what follows is a new request.
 * Afterwards all that is on screen is read again, so no view has to know which others it affects.
 */
export function useAction<Input = void, Result = unknown>(
  act: (input: Input, keys: RequestKeys) => Promise<Result>,
  onDone?: (result: Result, input: Input) => void,
): Action<Input, Result> {
  const client = useQueryClient();
  const [keys] = useState(() => new RequestKeys());
  // `isPending` shows only after the next render, which a second click or key press can beat.
  const onItsWay = useRef<string>(null);

  const { mutate, reset, data, error, variables, isPending, isSuccess } = useMutation({
    mutationFn: (input: Input) => act(input, keys),
    onSuccess(result, input) {
      onDone?.(result, input);
      void client.invalidateQueries();
    },
    onError(failure) {
      // The write, or an earlier try of it, may have gone through.
      if (hasCode(failure, "unreachable") || hasCode(failure, "not_found")) void client.invalidateQueries();
    },
    onSettled(_result, _failure, input) {
      if (onItsWay.current === hashKey([input])) onItsWay.current = null;
    },
  });

  return {
    data,
    error,
    variables,
    isPending,
    isSuccess,
    mutate(...call) {
      const input = hashKey([call[0]]);
      if (onItsWay.current === input) return;
      onItsWay.current = input;
      mutate(...call);
    },
    reset() {
      onItsWay.current = null;
      keys.forget();
      reset();
    },
  };
}
