import { useRef, useState } from "preact/hooks";
import type { Message } from "../../core/message.ts";
import { reasonOf } from "../words/language.ts";

export interface Requesting {
  busy: boolean;
  /** Why the last one failed. */
  failure?: Message;
  /** Does nothing while an earlier one is under way, so that a second press sends nothing. */
  send(work: () => Promise<unknown>): void;
  /** The same, as a form's `onSubmit`. */
  submit(work: () => Promise<unknown>): (event: Event) => void;
}

/** The state of the requests that a form or a row of buttons makes. */
export function useRequest(): Requesting {
  const [state, setState] = useState<Pick<Requesting, "busy" | "failure">>({ busy: false });
  const underWay = useRef(false);
  async function send(work: () => Promise<unknown>): Promise<void> {
    if (underWay.current) return;
    underWay.current = true;
    setState({ busy: true });
    const failure = await work().then(() => undefined, reasonOf);
    underWay.current = false;
    setState({ busy: false, failure });
  }
  const submit: Requesting["submit"] = (work) => (event) => {
    event.preventDefault();
    void send(work);
  };
  return { ...state, send, submit };
}
