import { TZDate } from "@date-fns/tz";
import type { OpenWindow } from "@/lib/contracts/bookings";

/** The form's date and time inputs. `picked` is the open window that filled them, until one of them is edited. */
export type When = { day: string; from: string; to: string; timeZone: string; picked?: OpenWindow };

export function whenOf(picked: OpenWindow, timeZone: string): When {
  const local = (instant: string): string => new TZDate(instant, timeZone).toISOString();
  const [start, end] = [local(picked.startsAt), local(picked.endsAt)];
  return { day: start.slice(0, 10), from: start.slice(11, 16), to: end.slice(11, 16), timeZone, picked };
}

/** A day with no times is the whole of it. It does not depend on the present, so a resend has the same body. */
export function windowOf({ day, from, to, timeZone, picked }: When): Partial<OpenWindow> {
  if (!day) return {};
  const at = (clock: string): string => {
    const [year = 0, month = 1, date, hour, minute] = `${day}-${clock}`.split(/[-:]/).map(Number);
    return new Date(+new TZDate(year, month - 1, date ?? 1, hour ?? 0, minute ?? 0, timeZone)).toISOString();
  };
  if (picked) return picked;
  return from
    ? { startsAt: at(from), endsAt: to ? at(to) : undefined }
    : { startsAt: at("00:00"), endsAt: at(to || "23:59") };
}
