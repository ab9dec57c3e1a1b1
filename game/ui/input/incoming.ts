import { useEffect, useRef } from "preact/hooks";
import { isInField } from "./keys.ts";

interface Handlers {
  onFiles(files: File[]): void;
  onText(text: string): void;
}

/**
 * Takes what is dropped or pasted anywhere on the page, outside fields. While a file hovers, the
 * body has the class `dropping`.
 */
export function useIncoming(handlers: Handlers): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const hover = (on: boolean): boolean => document.body.classList.toggle("dropping", on);

    function take(event: Event, data: DataTransfer | null): void {
      if (!data || event.defaultPrevented) return;
      const files = [...data.files];
      const text = data.getData("text/plain");
      // A spreadsheet copies its cells both as text and as a picture of them.
      const isText = files.length === 0 || (event.type === "paste" && text.includes("\t"));
      if (isText && (isInField(event) || !text.trim())) return;
      event.preventDefault();
      if (isText) latest.current.onText(text);
      else latest.current.onFiles(files);
    }

    addEventListener("paste", (event) => take(event, event.clipboardData), options);
    addEventListener("dragover", (event) => {
      event.preventDefault();
      hover(event.dataTransfer?.types.includes("Files") ?? false);
    }, options);
    addEventListener("dragleave", () => hover(false), options);
    addEventListener("drop", (event) => {
      hover(false);
      take(event, event.dataTransfer);
    }, options);
    return () => listening.abort();
  }, []);
}
