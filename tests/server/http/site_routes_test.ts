import assert from "node:assert/strict";
import type { BuildInfo } from "../../../game/ui/page/build_info.ts";
import { assertRefused, call, rawGet } from "../../support/servers/api.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("the site", async (t) => {
  await using server = await startServer();
  const textAt = async (path: string): Promise<string> => (await fetch(server.url + path)).text();
  const info: BuildInfo = JSON.parse((await textAt("/")).match(/id="build"[^>]*>(.*?)</)![1]);

  await t.step("a browser at a mistyped address is led back to the site", async () => {
    const page = await fetch(`${server.url}/join/AB`, { headers: { Accept: "text/html" } });
    assert.equal(page.status, 404);
    assert.equal(
      new URL((await page.text()).match(/url=(.*?)"/)![1], page.url).href,
      `${server.url}/#/missing`,
    );
  });

  await t.step("the opener policy goes only to a browser that will honour it", async () => {
    const policyFor = async (headers: Record<string, string>): Promise<unknown> =>
      (await rawGet(server, "/", headers)).headers["cross-origin-opener-policy"];
    assert.equal(await policyFor({ "Sec-Fetch-Site": "none" }), "same-origin");
    assert.equal(await policyFor({}), undefined);
  });

  await t.step(
    "pages are checked on every visit, under a strict policy, and all they name is there",
    async () => {
      for (const path of ["/", "/editor/", "/editor"]) {
        const page = await fetch(server.url + path);
        assert.equal(page.headers.get("Cache-Control"), "no-cache");
        const policy = page.headers.get("Content-Security-Policy")!;
        assert.match(policy, /default-src 'none'.*frame-ancestors 'none'/);
        assert.doesNotMatch(policy, /'unsafe-/);
        const links = [...(await page.text()).matchAll(/(?:href|src)="(.*?)"/g)];
        assert.ok(links.length > 5);
        for (const [, link] of links) {
          assert.equal(
            (await fetch(new URL(link, page.url), { method: "HEAD" })).status,
            200,
            link,
          );
        }
      }
      const { etag } = (await rawGet(server, "/", {})).headers;
      assert.equal((await rawGet(server, "/", { "If-None-Match": etag as string })).status, 304);
    },
  );

  await t.step(
    "hashed files are cached for good, and compressed as the client allows",
    async () => {
      const path = `/${info.assets["faces-classic-0"]}`;
      const offers = { "gzip, br": "br", "gzip, br;q=0": "gzip", "identity": undefined };
      for (const [offer, encoding] of Object.entries(offers)) {
        const { headers } = await rawGet(server, path, { "Accept-Encoding": offer });
        assert.equal(headers["content-encoding"], encoding);
        assert.match(headers["cache-control"] as string, /immutable/);
      }
      assert.equal(new Set(JSON.parse(await textAt(path))).size, 10);
    },
  );

  await t.step("the physics engine is listed as a download of Ricochet alone", () => {
    assert.deepEqual(info.downloads.link, []);
    assert.ok(info.downloads.ricochet.some(({ bytes }) => bytes > 1_000_000));
  });

  await t.step("the schema and the licences are served", async () => {
    assert.match(JSON.parse(await textAt("/schema/level.json")).$schema, /json-schema\.org/);
    const licences = await textAt("/licences.txt");
    for (
      const name of ["preact", "rapier2d", "nunito", "fluent-emoji", "valibot", "Apache License"]
    ) {
      assert.ok(licences.includes(name), name);
    }
  });

  await t.step("nothing else in the checkout is", async () => {
    for (
      const path of ["/deno.json", "/main.ts", "/assets/..%2F..%2Fdeno.json", "/index.html.br"]
    ) {
      assertRefused(await call(server, `GET ${path}`), 404, "not_found");
    }
  });
});
