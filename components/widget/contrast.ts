const LEAST_CONTRAST = 4.5;

/** Black or white. One of the two reaches 4.5:1 on any colour. */
export function inkOn(colour: string): string {
  return luminance(colour) > 0.179 ? "#000000" : "#ffffff";
}

/** The colour itself where it can be read on the background, else the nearest shade of it that can. */
export function readableOn(background: string, colour: string): string {
  const goal = inkOn(background);
  for (let share = 0; share < 1; share += 0.05) {
    const shade = mix(colour, goal, share);
    if (contrast(shade, background) >= LEAST_CONTRAST) return shade;
  }
  return goal;
}

export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function luminance(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const value = channel(colour, index) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

function mix(from: string, to: string, share: number): string {
  const channels = [0, 1, 2].map((index) =>
    Math.round(channel(from, index) * (1 - share) + channel(to, index) * share),
  );
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

function channel(colour: string, index: number): number {
  return parseInt(colour.slice(1 + index * 2, 3 + index * 2), 16);
}
