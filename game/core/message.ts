import type { MessageKey, ParamsOf } from "../messages/catalogue.ts";

/** A sentence not yet put into a language: plain data, so it can cross a worker or the network. */
export interface Message {
  key: MessageKey;
  params?: Record<string, Param>;
}

export type Param = string | number | Message;

/** The arguments after a key: none, or exactly the placeholders of its English text. */
export type ParamsArgument<K extends MessageKey> = [ParamsOf<K>] extends [never] ? []
  : [params: Record<ParamsOf<K>, Param>];

export function message<K extends MessageKey>(key: K, ...[params]: ParamsArgument<K>): Message {
  return params ? { key, params } : { key };
}

/** Input that Linkshot turns down, with a reason fit to show. Any other error is a bug. */
export class Refusal extends Error {
  /** `path` names the field at fault, as in `board[2]`; it is empty for the whole input. */
  constructor(readonly reason: Message, readonly path: string = "") {
    super(`${reason.key} ${JSON.stringify(reason.params ?? {})}`);
    this.name = "Refusal";
  }
}
