export type Matrix = [number, number, number, number, number, number];
export type Point = [x: number, y: number];

export const UNCHANGED: Matrix = [1, 0, 0, 1, 0, 0];

export function pointAt([a, b, c, d, e, f]: Matrix, x: number, y: number): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

export function multiply(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const turn: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [...pointAt(turn, a, b), ...pointAt(turn, c, d), ...pointAt(outer, e, f)];
}

export function moved(matrix: Matrix, x: number, y: number): Matrix {
  return multiply(matrix, [1, 0, 0, 1, x, y]);
}
