export const THEME_COOKIE = "frontdesk.theme";

/** In a cookie, so that the server draws the first screen right. */
export function rememberPreference(cookie: string, value: string): void {
  document.cookie = `${cookie}=${value}; path=/; max-age=31536000; samesite=lax`;
}
