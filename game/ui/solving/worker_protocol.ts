import type { Message } from "../../core/message.ts";

export type WorkerRequest =
  | { id: number; game: string; task: string; args: unknown[] }
  | { id: number; cancel: true };

export type WorkerReply =
  | { id: number; progress: number }
  | { id: number; result: unknown }
  | { id: number; refusal: Message }
  | { id: number; failure: string };
