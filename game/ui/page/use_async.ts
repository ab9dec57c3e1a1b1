import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Message } from "../../core/message.ts";
import { reasonOf } from "../words/language.ts";

/** Neither field is set while the work goes on. */
export interface Loaded<T> {
  value?: T;
  failure?: Message;
}

/** Runs `work` whenever `inputs` change. A result that a newer run has overtaken is dropped. */
export function useAsync<T>(
  work: (signal: AbortSignal) => Promise<T>,
  inputs: unknown[],
): Loaded<T> {
  const attempt = useMemo(() => new AbortController(), inputs);
  const [result, setResult] = useState<Loaded<T> & { attempt?: AbortController }>({});
  useEffect(() => {
    const settle = (loaded: Loaded<T>): void => {
      if (!attempt.signal.aborted) setResult({ ...loaded, attempt });
    };
    work(attempt.signal).then(
      (value) => settle({ value }),
      (error) => settle({ failure: reasonOf(error) }),
    );
    return () => attempt.abort();
  }, [attempt]);
  return result.attempt === attempt ? result : {};
}

/** The last value that there was, so that what is shown stays while a newer one loads. */
export function useLatest<T>(value: T | undefined): T | undefined {
  const last = useRef(value);
  return last.current = value ?? last.current;
}
