import type { Member } from "@/lib/contracts/team";
import type { User } from "@/lib/db/generated/client";

export function toMember({ id, email, name, role, lastSeenAt, createdAt }: User): Member {
  return { id, email, name, role, lastSeenAt: lastSeenAt?.toISOString() ?? null, createdAt: createdAt.toISOString() };
}
