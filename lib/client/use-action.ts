import { useMutation, type UseMutationResult, useQueryClient } from "@tanstack/react-query";

/** A write. Afterwards all that is on screen is read again, so no view has to know which others it affects. */
export function useAction<Input = void, Result = unknown>(
  act: (input: Input) => Promise<Result>,
  onDone?: (result: Result, input: Input) => void,
): UseMutationResult<Result, Error, Input> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: act,
    onSuccess: (result, input) => {
      onDone?.(result, input);
      void client.invalidateQueries();
    },
  });
}
