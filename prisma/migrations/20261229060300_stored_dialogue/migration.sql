-- AlterTable
ALTER TABLE "Conversation" ADD COLUMN     "dialogue" JSONB;

-- A draft that is neither sent nor voided can still be corrected.
UPDATE "Conversation" c
SET dialogue = jsonb_build_object(
  'draftId', d.id, 'name', d.name, 'contact', d.contact, 'topic', d.topic,
  'window', jsonb_build_object('startsAt', d."startsAt", 'endsAt', d."endsAt"))
FROM "Draft" d
WHERE d."conversationId" = c.id AND d."usedAt" IS NULL AND d."voidedAt" IS NULL;

-- A question that was the last word can still be answered. A contact given by then is the visitor's already.
UPDATE "Conversation" c
SET dialogue = coalesce(c.dialogue, '{}') || jsonb_build_object('asked', m.detail -> 'asking')
FROM "Message" m
WHERE m."conversationId" = c.id AND m.detail ->> 'asking' IS NOT NULL
  AND m.position = (SELECT max(position) FROM "Message" WHERE "conversationId" = c.id);
