import type { Locale } from "@/lib/contracts/locale";

const UNITS = {
  en: { minutes: "min", hours: "h", days: "d", instant: "<1 min" },
  zh: { minutes: "分钟", hours: "小时", days: "天", instant: "<1 分钟" },
};

/** In its two largest units, rounded down: "3 h 12 min", "2 天 4 小时". */
export function formatDuration(ms: number, locale: Locale): string {
  const units = UNITS[locale];
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return units.instant;
  const parts = [
    { count: Math.floor(minutes / 1_440), unit: units.days },
    { count: Math.floor(minutes / 60) % 24, unit: units.hours },
    { count: minutes % 60, unit: units.minutes },
  ];
  const largest = parts.findIndex(({ count }) => count > 0);
  return parts
    .slice(largest, largest + 2)
    .flatMap(({ count, unit }) => (count > 0 ? `${count} ${unit}` : []))
    .join(" ");
}

export function formatTimeBetween(from: string, to: string | number, locale: Locale): string {
  return formatDuration(new Date(to).getTime() - Date.parse(from), locale);
}
