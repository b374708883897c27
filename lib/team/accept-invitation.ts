import "server-only";
import { hashPassword } from "@/lib/auth/passwords";
import { hashToken } from "@/lib/auth/tokens";
import { ApiError } from "@/lib/contracts/api-error";
import type { Acceptance } from "@/lib/contracts/team";
import { db } from "@/lib/db/database";
import type { User } from "@/lib/db/generated/client";
import { isUniqueViolation } from "@/lib/db/is-unique-violation";
import { findOpenInvitation } from "./invitations";

export async function acceptInvitation({ token, name, password }: Acceptance): Promise<User> {
  const invitation = await findOpenInvitation(token);
  if (!invitation) throw noLongerOpen();
  const { email, role } = invitation;
  const passwordHash = await hashPassword(password);
  return db()
    .$transaction(async (transaction) => {
      const claimed = await transaction.invitation.deleteMany({ where: { tokenHash: hashToken(token) } });
      if (claimed.count === 0) throw noLongerOpen();
      return transaction.user.create({ data: { email, role, name, passwordHash } });
    })
    .catch((error: unknown) => Promise.reject(isUniqueViolation(error) ? noLongerOpen() : error));
}

function noLongerOpen(): ApiError {
  return new ApiError("not_found", {
    message: {
      en: "This invitation has been used, withdrawn or has expired. Ask an admin for a new link.",
      zh: "这份邀请已被使用、撤回或已过期，请向管理员索取新链接。",
    },
  });
}
