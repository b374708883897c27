import type { ComponentProps, ReactNode } from "react";
import { Input } from "./field";

/** Not `type="email"`: a browser would refuse the full-width spellings that the server reads. */
export function EmailInput(props: ComponentProps<"input">): ReactNode {
  return <Input inputMode="email" autoCapitalize="none" spellCheck={false} {...props} />;
}
