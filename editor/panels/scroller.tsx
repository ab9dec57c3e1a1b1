import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * Wraps one element that scrolls, and marks each edge that has more beyond it. Phones and Macs
 * show no scroll bar until the user has already scrolled.
 */
export function Scroller(props: { class?: string; children: ComponentChildren }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => markEdges(frame.current!), []);
  return <div ref={frame} class={`scroller ${props.class ?? ""}`}>{props.children}</div>;
}

/** Padding and rounding can leave a few pixels to scroll, with nothing in them. */
const SLACK = 8;

function markEdges(frame: HTMLElement): () => void {
  const box = frame.firstElementChild!;
  let request = 0;

  function mark(): void {
    const hidden = {
      top: box.scrollTop,
      bottom: box.scrollHeight - box.clientHeight - box.scrollTop,
      left: box.scrollLeft,
      right: box.scrollWidth - box.clientWidth - box.scrollLeft,
    };
    const edges = Object.entries(hidden).filter(([, pixels]) => pixels > SLACK);
    frame.dataset.more = edges.map(([edge]) => edge).join(" ");
  }

  function markSoon(): void {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(mark);
  }

  const resizes = new ResizeObserver(markSoon);
  const changes = new MutationObserver(markSoon);
  resizes.observe(box);
  changes.observe(box, { childList: true, subtree: true });
  box.addEventListener("scroll", markSoon);
  return () => {
    resizes.disconnect();
    changes.disconnect();
    cancelAnimationFrame(request);
  };
}
