/** Runs code in a browser, which needs no driver: its page posts the result back. */
import * as esbuild from "esbuild";
import { ROOT } from "../servers/server.ts";

/** With an icon of its own, the browser asks for nothing after the server has gone. */
const PAGE =
  '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/play.js"></script>';

/** Makes a browser open the address. */
type Visit = (url: string) => unknown;

export function endingsInBrowser(count: number, visit: Visit): Promise<string[]> {
  return runInBrowser("tests/support/ricochet/endings.ts", `busyEndings(${count})`, visit);
}

/** `call` is a call of one of the exports of `module`, whose path is from the root. */
export async function runInBrowser(module: string, call: string, visit: Visit): Promise<string[]> {
  const contents = `import * as module from "./${module}";
    await fetch("/", { method: "POST", body: JSON.stringify(await module.${call}) });`;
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
