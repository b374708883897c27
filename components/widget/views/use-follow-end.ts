import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SLACK_PX = 48;
const MARGIN_PX = 12;

/**
 * Keeps the last message in view, from its first line if it is long, unless the visitor has scrolled back.
 * A change of `question` always brings them to the end: they have just sent it.
 */
export function useFollowEnd(lastKey?: string, question?: string): RefObject<HTMLDivElement | null> {
  const scroller = useRef<HTMLDivElement>(null);
  const isFollowingRef = useRef(true);

  useLayoutEffect(() => {
    isFollowingRef.current = true;
  }, [question]);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    let followedHeight = element.clientHeight;
    function follow(view: HTMLElement): void {
      followedHeight = view.clientHeight;
      const focused = (view.getRootNode() as ShadowRoot).activeElement;
      if (view.contains(focused) && focused?.matches("input, textarea")) focused.scrollIntoView({ block: "nearest" });
      else if (isFollowingRef.current) view.scrollTop = endOf(view);
    }
    const watching = new AbortController();
    element.addEventListener(
      "scroll",
      () => {
        // A scroll that comes with a resize is the browser's, not the visitor's.
        if (element.clientHeight === followedHeight)
          isFollowingRef.current = element.scrollTop >= endOf(element) - SLACK_PX;
      },
      watching,
    );
    const resizes = new ResizeObserver(() => follow(element));
    resizes.observe(element);
    return () => {
      resizes.disconnect();
      watching.abort();
    };
  }, [lastKey]);

  return scroller;
}

function endOf(view: HTMLElement): number {
  const last = view.querySelector<HTMLElement>(".message:last-child");
  return Math.min(view.scrollHeight - view.clientHeight, last ? last.offsetTop - MARGIN_PX : 0);
}
