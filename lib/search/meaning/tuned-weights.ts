import type { Weights } from "./weights";

/** The published weights plus low-rank changes (LoRA): a tuned matrix gains the product of its `up` and `down`. */
export function tunedWeights(published: Weights, tuning: Weights): Weights {
  return {
    ...published,
    read(name, from, to) {
      const values = published.read(name, from, to);
      const [upName, downName] = ["up", "down"].map((part) => name.replace(/weight$/, part)) as [string, string];
      if (!tuning.has(upName)) return values;
      const [up, down] = [tuning.read(upName, from, to), tuning.read(downName)];
      const [rank, width] = tuning.shapeOf(downName) as [number, number];
      up.forEach((factor, place) => {
        const [row, source] = [Math.floor(place / rank) * width, (place % rank) * width];
        for (let at = 0; at < width; at++) values[row + at]! += factor * down[source + at]!;
      });
      return values;
    },
  };
}
