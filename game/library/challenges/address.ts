/** The address to hand to other people, which is not always the one that this page was opened at. */
import { type Message, message } from "../../core/message.ts";
import { siteUrl } from "../../ui/page/build_info.ts";
import { read } from "../http/requests.ts";

export interface Reachable {
  /** The site's root, ending in a slash. */
  url: string;
  /** Says that only this computer can open `url`, and how to change that. */
  fault?: Message;
}

/** Whether an address leads to the machine that it is opened on. */
export function isLoopback(url: string): boolean {
  return /^(127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(new URL(url).hostname);
}

/** For a site with a server. Throws a `LibraryError` if that has to be asked and does not answer. */
export async function reachableUrl(): Promise<Reachable> {
  const url = siteUrl();
  if (!isLoopback(url)) return { url };
  const { lan } = await read<{ lan: string | null }>("address");
  if (lan) return { url: lan };
  const command = "deno task start --host 0.0.0.0";
  return { url, fault: message("challenge.onlyHere", { command }) };
}
