/** A plain file host, as a static site would be put on. */
import { getMimeType } from "hono/utils/mime";
import { join } from "node:path";

export interface StaticHost extends AsyncDisposable {
  /** The site's address, on a sub-path and with a slash at the end. */
  url: string;
  /** The same files at another path of the same host. */
  neighbour: string;
  /** What is served; set it to put up another release. */
  folder: string;
  /** Paths to answer with 404, as while an upload is under way. */
  missing?: RegExp;
  /** Cuts the network for real: a browser's offline switch does not reach service workers. */
  stop(): Promise<void>;
}

const SUB_PATH = "/club/my%20games/";

export function hostStatically(folder: string): StaticHost {
  const stopping = new AbortController();
  const options = { hostname: "127.0.0.1", port: 0, signal: stopping.signal, onListen() {} };
  const server = Deno.serve(options, async ({ url }) => {
    const pathname = new URL(url).pathname.replace(/^\/neighbour\//, SUB_PATH);
    const path = pathname.replace(/\/$/, "/index.html").slice(SUB_PATH.length);
    const isThere = pathname.startsWith(SUB_PATH) && !host.missing?.test(path);
    const body = isThere && await Deno.readFile(join(host.folder, path)).catch(() => undefined);
    if (!body) return new Response("Not found", { status: 404 });
    const headers = { "Content-Type": getMimeType(path)!, "Cache-Control": "no-store" };
    return new Response(body, { headers });
  });
  const stop = (): Promise<void> => (stopping.abort(), server.finished);
  const url = `http://127.0.0.1:${server.addr.port}${SUB_PATH}`;
  const host: StaticHost = {
    url,
    neighbour: new URL("/neighbour/", url).href,
    folder,
    stop,
    [Symbol.asyncDispose]: stop,
  };
  return host;
}
