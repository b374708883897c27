const Z = 1.96;

/** Wilson's 95% interval, which stays honest for a handful of marks and at 0% or 100%. */
export function likelyRange(right: number, marked: number): [least: number, most: number] {
  const centre = (right + Z ** 2 / 2) / (marked + Z ** 2);
  const margin = (Z * Math.sqrt((right * (marked - right)) / marked + Z ** 2 / 4)) / (marked + Z ** 2);
  return [Math.round(100 * Math.max(0, centre - margin)), Math.round(100 * (centre + margin))];
}
