-- The call-back requests that have a contact and no card yet, and so can be left half-way.
CREATE INDEX "Conversation_left_dialogue_idx" ON "Conversation" ("lastMessageAt")
  WHERE dialogue ->> 'contact' IS NOT NULL AND dialogue ->> 'draftId' IS NULL AND dialogue ->> 'lapsed' IS NULL
    AND NOT playground;
