/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { formatWindow, zoneName } from "@/lib/i18n/format-window";
import type { Chat } from "../chat/chat";
import { type CallWindow, toWallClock, toWindow, type WallClock, withStart } from "../chat/wall-clock";
import { Field } from "./field";

type Props = {
  chat: Chat;
  timeZone: string;
  isChanged?: boolean;
  value: CallWindow;
  error?: string;
  onChange: (value: CallWindow) => void;
};

/** The window spelled out, and on request the fields that change it, in the card's own time zone. */
export function WindowField({
  chat: { t, locale },
  timeZone,
  isChanged,
  value,
  error,
  onChange,
}: Props): ComponentChildren {
  const [typed, setTyped] = useState<WallClock>();
  const clock = typed ?? toWallClock(value, timeZone);
  const isEditing = Boolean(typed ?? error);

  // A time input is empty while a part of it is being typed over.
  const [lastFrom, setLastFrom] = useState(clock.from);

  function change(more: Partial<WallClock>): void {
    setLastFrom(clock.from || lastFrom);
    setTyped({ ...clock, ...more });
    onChange(toWindow({ ...clock, ...more }, timeZone));
  }

  return (
    <div class="window" role="group" aria-label={t.when}>
      <div class="card-head">
        <span class="label">
          {t.when}
          {isChanged && <mark>{t.changed}</mark>}
        </span>
        <button
          type="button"
          class="link"
          aria-expanded={isEditing}
          onClick={() => setTyped(typed ? undefined : clock)}
        >
          {t.changeTime}
        </button>
      </div>
      <p>
        <strong>{value.startsAt === "" ? "…" : formatWindow(value.startsAt, value.endsAt, timeZone, locale)}</strong>
        {!clock.isAnyTime && <span class="hint">{zoneName(timeZone, locale)}</span>}
      </p>
      {isEditing && (
        <div class="clock">
          <label class="check">
            <input type="checkbox" checked={clock.isAnyTime} onChange={() => change({ isAnyTime: !clock.isAnyTime })} />
            {t.anyTime}
          </label>
          {!clock.isAnyTime && (
            <>
              <Field label={t.date} type="date" value={clock.date} onInput={(date) => change({ date })} />
              <Field
                label={t.from}
                type="time"
                value={clock.from}
                onInput={(from) => change(withStart(clock, from, clock.from || lastFrom))}
              />
              <Field label={t.until} type="time" value={clock.until} onInput={(until) => change({ until })} />
            </>
          )}
        </div>
      )}
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
