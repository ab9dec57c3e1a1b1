/** Runs a real nginx on a set-up that is copied out of docs/hosting.md. */
import { join } from "node:path";
import { tempFolder } from "../folders.ts";
import { eventually, freePort, startProgram } from "../programs.ts";
import { ROOT } from "./server.ts";

/** The manual's block of nginx settings that holds these words. */
export async function manualsSetUp(words: string): Promise<string> {
  const manual = await Deno.readTextFile(join(ROOT, "docs/hosting.md"));
  return [...manual.matchAll(/```nginx\n(.*?)```/gs)].find(([, it]) => it.includes(words))![1];
}

/** `http` gives the inside of the `http` block, for an address to listen on. */
export async function startNginx(
  nginx: string,
  http: (address: string) => string,
): Promise<{ url: string } & AsyncDisposable> {
  await using started = new AsyncDisposableStack();
  const { path } = started.use(await tempFolder());
  // As root, nginx's workers are another user, who must be able to reach their temporary files.
  await Deno.chmod(path, 0o755);
  const address = `127.0.0.1:${freePort()}`;
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  await Deno.writeTextFile(
    join(path, "nginx.conf"),
    `daemon off; pid nginx.pid; error_log error.log; events {}
    http {
      access_log off;
      ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
      gzip on; gzip_types application/json; gzip_min_length 1;
      ${http(address)}
    }`,
  );
  const args = ["-p", path, "-c", "nginx.conf", "-e", "stderr"];
  started.use(startProgram(nginx, { args, stderr: "inherit" }));
  const url = `http://${address}`;
  await eventually("nginx", async () => await (await fetch(url)).text());
  const held = started.move();
  return { url, [Symbol.asyncDispose]: () => held.disposeAsync() };
}
