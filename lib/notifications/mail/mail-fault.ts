import type { Text } from "@/lib/contracts/locale";

/** A failure that is already in the owner's words. */
export class MailFault extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}
