import { type getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { type Matrix, moved, multiply, pointAt, UNCHANGED } from "./matrix";
import { rulesOf, strokesOf } from "./rules";
import type { Box, Glyph, Rules } from "./shapes";
import { trueCharacters } from "./true-characters";

export type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;
export type Drawing = { glyphs: Glyph[]; rules: Rules; height: number };

type Font = { name?: string; bold?: boolean; vertical?: boolean; fontMatrix?: number[] };
/** A number moves the pen back, by thousandths of the font's size. */
type Shown = number | { unicode: string; width: number; isSpace: boolean };

const NO_ANNOTATIONS = 0;
const START = { font: {} as Font, size: 0, letterSpace: 0, wordSpace: 0, stretch: 1, leading: 0, rise: 0 };

// PDF.js packs each font with this, which Node 20 lacks. Only the parser's own thread comes here.
(ArrayBuffer.prototype as { transferToFixedLength?: unknown }).transferToFixedLength ??= function (
  this: ArrayBuffer,
  length?: number,
) {
  return this.slice(0, length);
};

/**
 * Where each upright letter and each straight line is drawn. PDF.js's own text would not do: it has no lines, and it
 * runs the cells of a tight table together as if spaces stood between them.
 */
export async function readDrawing(page: PdfPage): Promise<Drawing> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: NO_ANNOTATIONS });
  const { transform, width, height } = page.getViewport({ scale: 1 });
  const glyphs: Glyph[] = [];
  const strokes: Box[][] = [];
  let state = { ...START, matrix: transform as Matrix };
  const saved: (typeof state)[] = [];
  let line = UNCHANGED;
  let pen = 0;

  const startLine = (matrix: Matrix): unknown => ([line, pen] = [matrix, 0]);
  const save = (): unknown => saved.push({ ...state });
  const restore = (): unknown => (state = saved.pop() ?? state);
  const apply = (matrix: Matrix | null): unknown => (state.matrix = multiply(state.matrix, matrix ?? UNCHANGED));

  function show(shown: Shown[]): void {
    const { font, size, stretch, rise } = state;
    const matrix = multiply(state.matrix, line);
    const isUpright = matrix[0] * size > Math.abs(matrix[1] * size) * 10 && !font.vertical;
    const isBold = Boolean(font.bold) || /bold|black|heavy/i.test(font.name ?? "");
    const shownSize = Math.round(Math.abs(size * matrix[3]) * 10) / 10;
    for (const one of shown) {
      if (typeof one === "number") {
        pen -= (one / 1000) * size * stretch;
        continue;
      }
      const [from, y] = pointAt(matrix, pen, rise);
      pen += (one.width * (font.fontMatrix?.[0] ?? 0.001) * size + state.letterSpace) * stretch;
      const [to] = pointAt(matrix, pen, rise);
      if (one.isSpace) pen += state.wordSpace * stretch;
      const isOnPage = to >= 0 && from <= width && y >= 0 && y <= height + shownSize;
      if (isUpright && isOnPage)
        glyphs.push({ text: trueCharacters(one.unicode), from, to, y, size: shownSize, isBold });
    }
  }

  const steps: Record<number, (...values: never[]) => unknown> = {
    [OPS.save]: save,
    [OPS.restore]: restore,
    [OPS.transform]: (...matrix: Matrix) => apply(matrix),
    [OPS.paintFormXObjectBegin]: (matrix: Matrix | null) => [save(), apply(matrix)],
    [OPS.paintFormXObjectEnd]: restore,
    [OPS.beginText]: () => startLine(UNCHANGED),
    [OPS.setTextMatrix]: startLine,
    [OPS.moveText]: (x: number, y: number) => startLine(moved(line, x, y)),
    [OPS.setLeadingMoveText]: (x: number, y: number) => [(state.leading = -y), startLine(moved(line, x, y))],
    [OPS.nextLine]: () => startLine(moved(line, 0, -state.leading)),
    [OPS.setLeading]: (leading: number) => (state.leading = leading),
    [OPS.setCharSpacing]: (space: number) => (state.letterSpace = space),
    [OPS.setWordSpacing]: (space: number) => (state.wordSpace = space),
    [OPS.setHScale]: (percent: number) => (state.stretch = percent / 100),
    [OPS.setTextRise]: (rise: number) => (state.rise = rise),
    [OPS.setFont]: async (name: string, size: number) => {
      const font = await new Promise<Font | null>((resolve) => page.commonObjs.get(name, resolve));
      state = { ...state, font: font ?? {}, size };
    },
    [OPS.showText]: show,
    [OPS.constructPath]: (paint: number, [path]: [Float32Array | null]) => {
      const isFill = paint === OPS.fill || paint === OPS.eoFill;
      if (path && paint !== OPS.endPath) strokes.push(strokesOf(path, state.matrix, isFill));
    },
  };
  for (const [index, step] of fnArray.entries()) {
    const done = steps[step]?.(...((argsArray[index] ?? []) as never[]));
    if (done instanceof Promise) await done;
  }
  return { glyphs, rules: rulesOf(strokes.flat()), height };
}
