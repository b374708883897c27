const LOCAL_NAME = /^[^.]+$|\.(localhost|local|internal|lan|test|home\.arpa)$/;
const LOCAL_IPV4 = /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;
const LOCAL_IPV6 = /^\[(::1?\]|f[cd][\da-f]{2}:|fe80:)/;

/** Whether a visitor on the internet could not reach it, as far as its name tells. */
export function isLocalAddress(url: string): boolean {
  const { hostname } = new URL(url);
  return hostname.startsWith("[") ? LOCAL_IPV6.test(hostname) : LOCAL_NAME.test(hostname) || LOCAL_IPV4.test(hostname);
}
