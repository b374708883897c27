/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

const LONGEST_SIDE_PX = 720;

/** `load` is called once, when `isWanted` first holds. The children stand in for a picture that cannot be shown. */
type Props = { load(): Promise<Response>; isWanted: boolean; children?: ComponentChildren };

/** Drawn on a canvas: an <img> can send no token, and would need an `img-src` in the host page's policy. */
export function Picture({ load, isWanted, children }: Props): ComponentChildren {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isAskedRef = useRef(false);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    if (!isWanted || isAskedRef.current || !canvas.current) return;
    isAskedRef.current = true;
    draw(canvas.current, load()).catch(() => setFailed(true));
  }, [isWanted, load]);

  return hasFailed ? children : <canvas ref={canvas} />;
}

async function draw(canvas: HTMLCanvasElement, response: Promise<Response>): Promise<void> {
  const bitmap = await createImageBitmap(await (await response).blob());
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(bitmap.width, bitmap.height));
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
}
