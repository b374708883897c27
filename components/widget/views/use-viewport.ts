import { useEffect, useState } from "preact/hooks";

type Viewport = { top: number; bottom: number; width: number; height: number };

/** The part of the page that can be seen: a phone's keyboard shrinks it, and leaves `100vh` as it was. */
export function useViewport(isWatched: boolean): Viewport {
  const [, setViewport] = useState<Viewport>();
  useEffect(() => {
    if (!isWatched) return;
    const watching = new AbortController();
    for (const target of [window, visualViewport]) {
      target?.addEventListener("resize", () => setViewport(measure()), watching);
    }
    visualViewport?.addEventListener("scroll", () => setViewport(measure()), watching);
    return () => watching.abort();
  }, [isWatched]);
  return measure();
}

function measure(): Viewport {
  // Someone who has pinched to zoom wants the panel larger, not refitted.
  const seen = visualViewport && !(visualViewport.scale > 1.05) ? visualViewport : undefined;
  const top = seen?.offsetTop ?? 0;
  const height = seen?.height ?? innerHeight;
  return { top, height, bottom: Math.max(0, innerHeight - top - height), width: innerWidth };
}
