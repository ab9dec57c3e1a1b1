/** The address to hand to other people, which is not always the one that this page was opened at. */
import { type Message, message } from "../../core/message.ts";
import { hasServer, siteUrl } from "../../ui/page/build_info.ts";
import { read } from "../http/requests.ts";

export interface Reachable {
  /** The site's root, ending in a slash. */
  url: string;
  /** Says that only this computer can open `url`, and how to change that. */
  fault?: Message;
}

/** Whether an address leads to the machine that it is opened on. */
function isLoopback(url: string): boolean {
  return /^(127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(new URL(url).hostname);
}

/** It does not fail, since a link needs no server to be made. */
export async function siteForOthers(): Promise<Reachable> {
  const url = siteUrl();
  if (!isLoopback(url)) return { url };
  const told = hasServer() && await read<{ lan: string | null }>("address").catch(() => {});
  if (!told) return { url, fault: message("share.loopbackStatic") };
  if (told.lan) return { url: told.lan };
  const command = "deno task start --host 0.0.0.0";
  return { url, fault: message("challenge.onlyHere", { command }) };
}
