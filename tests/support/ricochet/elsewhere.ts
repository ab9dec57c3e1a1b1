/** Plays the busy games in a browser, which needs no driver: its page posts the endings back. */
import * as esbuild from "esbuild";
import { ROOT } from "../servers/server.ts";

/** With an icon of its own, the browser asks for nothing after the server has gone. */
const PAGE =
  '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/play.js"></script>';

/** `visit` makes a browser open the address. */
export async function endingsInBrowser(
  count: number,
  visit: (url: string) => unknown,
): Promise<string[]> {
  const contents = `import { busyEndings } from "./tests/support/ricochet/endings.ts";
    await fetch("/", { method: "POST", body: JSON.stringify(busyEndings(${count})) });`;
  const { outputFiles: [script] } = await esbuild.build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: "esm",
    write: false,
  });
  await esbuild.stop();
  const posted = Promise.withResolvers<string[]>();
  const send = (text: string, type: string): Response =>
    new Response(text, { headers: { "content-type": type } });
  await using server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    async (request) => {
      if (request.method === "POST") posted.resolve(await request.json());
      if (request.url.endsWith(".js")) return send(script.text, "text/javascript");
      return send(PAGE, "text/html");
    },
  );
  const timer = setTimeout(() => posted.reject(new Error("The page posted nothing.")), 300_000);
  try {
    await visit(`http://127.0.0.1:${server.addr.port}/`);
    return await posted.promise;
  } finally {
    clearTimeout(timer);
  }
}
