import "server-only";
import { hashPassword } from "@/lib/auth/passwords";
import { ApiError } from "@/lib/contracts/api-error";
import type { SetUpRequest } from "@/lib/contracts/team";
import { db } from "@/lib/db/database";
import type { User } from "@/lib/db/generated/client";
import { isUniqueViolation } from "@/lib/db/is-unique-violation";
import { updateSettingsIn } from "@/lib/settings/update-settings";
import { isSetUp, isSetUpToken } from "./set-up-state";

export async function setUp({ token, name, email, password, ...place }: SetUpRequest): Promise<User> {
  const hasLink = await isSetUpToken(token);
  if (await isSetUp()) throw alreadySetUp();
  if (!hasLink) throw wrongLink();
  const passwordHash = await hashPassword(password);
  return db()
    .$transaction(async (transaction) => {
      const user = await transaction.user.create({ data: { name, email, passwordHash, role: "admin", isFirst: true } });
      await transaction.setUpLink.deleteMany();
      await updateSettingsIn(transaction, place);
      return user;
    })
    .catch((error: unknown) => Promise.reject(isUniqueViolation(error) ? alreadySetUp() : error));
}

function alreadySetUp(): ApiError {
  return new ApiError("conflict", {
    message: { en: "Frontdesk is already set up. Sign in instead.", zh: "Frontdesk 已完成初始设置，请直接登录。" },
  });
}

function wrongLink(): ApiError {
  return new ApiError("forbidden", {
    message: {
      en: "Open the whole set-up link that Frontdesk printed when it started.",
      zh: "请打开 Frontdesk 启动时打印的完整设置链接。",
    },
  });
}
