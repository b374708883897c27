import { z } from "zod";
import { instant, problem, requiredText, timeZone } from "./fields";
import { LIMITS } from "./limits";
import { LOCALES } from "./locale";
import { phoneRegion } from "./settings/site";
import { role } from "./staff";

export const MIN_PASSWORD_CHARACTERS = 10;
export const INVITATION_DAYS = 7;

/** As typed on any keyboard: full-width, in capitals, or with a Chinese full stop for the dot. */
export function normaliseEmail(typed: string): string {
  return typed.normalize("NFKC").replaceAll("。", ".").trim().toLowerCase();
}

export function isEmail(address: string): boolean {
  return address.length <= 254 && z.regexes.html5Email.test(address);
}

const email = z
  .string()
  .max(1_000)
  .overwrite(normaliseEmail)
  .refine(isEmail, problem("Use an email address, such as name@example.com.", "请填写邮箱，例如 name@example.com。"));

const newPassword = z
  .string()
  .max(1_000)
  .refine(
    (password) => [...password].length >= MIN_PASSWORD_CHARACTERS,
    problem(`Use at least ${MIN_PASSWORD_CHARACTERS} characters.`, `至少需要 ${MIN_PASSWORD_CHARACTERS} 个字符。`),
  );

const name = requiredText(LIMITS.nameCharacters);
const linkToken = z.string().max(200);

export const member = z.object({
  id: z.string(),
  email: z.string(),
  name: z.string(),
  role,
  lastSeenAt: instant.nullable(),
  createdAt: instant,
});
export type Member = z.output<typeof member>;

export const setUpRequest = z.strictObject({
  token: linkToken,
  name,
  email,
  password: newPassword,
  timeZone,
  phoneRegion,
  staffLocale: z.enum(LOCALES).optional(),
});
export type SetUpRequest = z.output<typeof setUpRequest>;

export const roleChange = z.strictObject({ role });

export const invitation = z.object({ id: z.string(), email: z.string(), role, expiresAt: instant, createdAt: instant });
export type Invitation = z.output<typeof invitation>;

export const invitationRequest = z.strictObject({ email, role });
export type InvitationRequest = z.output<typeof invitationRequest>;

export const newInvitation = invitation.extend({ url: z.string().describe("Returned this once.") });
export type NewInvitation = z.output<typeof newInvitation>;

export const acceptance = z.strictObject({ token: linkToken, name, password: newPassword });
export type Acceptance = z.output<typeof acceptance>;

export const accountChange = z.strictObject({ name });

export const passwordChange = z.strictObject({ currentPassword: z.string().max(1_000), newPassword });
export type PasswordChange = z.output<typeof passwordChange>;

export const apiToken = z.object({
  id: z.string(),
  name: z.string(),
  role,
  createdBy: z.string().nullable(),
  lastUsedAt: instant.nullable(),
  createdAt: instant,
});
export type ApiToken = z.output<typeof apiToken>;

export const apiTokenRequest = z.strictObject({ name, role: role.default("admin") });
export type ApiTokenRequest = z.output<typeof apiTokenRequest>;

export const newApiToken = apiToken.extend({ token: z.string().describe("Returned this once.") });
export type NewApiToken = z.output<typeof newApiToken>;
