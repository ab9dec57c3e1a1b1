import assert from "node:assert/strict";
import { join } from "node:path";
import type { Level } from "../../../game/core/level.ts";
import type { LevelEntry, Revision, Saved } from "../../../game/library/library.ts";
import { namesIn } from "../../../server/files.ts";
import {
  assertRefused,
  call,
  listAll,
  listPage,
  pairsLevel,
  publish,
  titles,
} from "../../support/servers/api.ts";
import { testBothStores } from "../../support/servers/stores.ts";

testBothStores("saving and reading levels", async (t, startServer) => {
  await using server = await startServer();

  await t.step(
    "a saved level comes back with its defaults, its unknown keys and an ETag",
    async () => {
      const { id, path, version, editKey } = await publish(server, pairsLevel({ mood: "calm" }));
      assert.equal(editKey !== undefined, server.database !== undefined);
      const { json, headers } = await call(server, `GET ${path}`);
      assert.deepEqual([json.title, json.lives, json.mood], ["Pairs", 3, "calm"]);
      assert.equal(headers.get("ETag"), version);
      assert.equal(headers.get("X-Content-Type-Options"), "nosniff");
      if (!server.database) {
        assert.deepEqual(
          JSON.parse(await Deno.readTextFile(join(server.data, `${id}.json`))),
          json,
        );
      }
      const again = await call(server, `GET ${path}`, undefined, { "If-None-Match": version });
      assert.equal(again.status, 304);
    },
  );

  await t.step(
    "the same title never replaces a level, and no title escapes the folder",
    async () => {
      const given = ["Same", "Same", "../../up", "CON", "连连看", "a\r\nSet-Cookie: b"];
      const saved = await Promise.all(given.map((title) => publish(server, pairsLevel({ title }))));
      assert.equal(new Set(saved.map(({ id }) => id)).size, given.length);
      for (const { id } of saved) assert.match(id, /^[a-z\d-]+$/);
    },
  );

  await t.step("a body is read as a file would be", async () => {
    const text =
      '\uFEFF```json\n{"game": "LINK", /* c */ "timeLimit": "4:00", "board": ["AA"],}\n```';
    const { path } = await publish(server, text);
    assert.equal((await call<Level>(server, `GET ${path}`)).json.timeLimit, 240);
  });

  await t.step("a bad level is refused by its field or limit, and nothing changes", async () => {
    const { path, version } = await publish(server);
    const stored = async () => [await namesIn(server.data), await titles(server)];
    const before = await stored();
    const huge = JSON.stringify(pairsLevel({ padding: "x".repeat(2 * 2 ** 20) }));
    for (const line of ["POST /api/levels", `PUT ${path}`]) {
      const send = (body: unknown) => call(server, line, body, { "If-Match": version });
      assertRefused(await send(pairsLevel({ lives: 0 })), 422, "invalid", /lives/);
      assertRefused(await send(pairsLevel({ board: ["?".repeat(66)] })), 422, "invalid", /64/);
      assertRefused(await send(pairsLevel({ format: 3 })), 422, "invalid", /newer/);
      for (const text of ["", "{", "null", "[]"]) assertRefused(await send(text), 422, "invalid");
      assertRefused(await send(huge), 413, "too_large", /2 MB/);
      assertRefused(await send(new Blob([huge]).stream()), 413, "too_large", /2 MB/);
    }
    assert.deepEqual(await stored(), before);
    assert.equal((await call(server, `GET ${path}`)).headers.get("ETag"), version);
  });

  await t.step("a change needs the current ETag", async () => {
    const { path, version } = await publish(server);
    const put = (title: string, tag?: string) =>
      call<Saved>(server, `PUT ${path}`, pairsLevel({ title }), tag ? { "If-Match": tag } : {});
    assertRefused(await put("None"), 428, "version_required");
    const second = await put("Second", version);
    assert.equal(second.headers.get("ETag"), second.json.version);
    assertRefused(await put("Stale", version), 412, "stale");
    assertRefused(
      await call(server, `DELETE ${path}`, undefined, { "If-Match": version }),
      412,
      "stale",
    );
    assert.equal((await put("Weakened by a proxy", `W/${second.json.version}`)).status, 200);
    const third = (await call(server, `GET ${path}`)).headers.get("ETag")!;
    assert.equal((await put("Marked by Apache", third.replace(/"$/, '-gzip"'))).status, 200);
  });

  await t.step("of many saves from one version, exactly one wins", async () => {
    const { path, version } = await publish(server);
    const answers = await Promise.all(
      Array.from(
        { length: 20 },
        (_, index) =>
          call(server, `PUT ${path}`, pairsLevel({ title: `${index}` }), { "If-Match": version }),
      ),
    );
    const statuses = answers.map(({ status }) => status);
    assert.deepEqual(statuses.toSorted(), [200, ...Array(19).fill(412)]);
    assert.equal((await call(server, `GET ${path}`)).json.title, `${statuses.indexOf(200)}`);
  });

  await t.step("earlier versions and deleted levels can be had back", async () => {
    const { id, path } = await publish(server, pairsLevel({ title: "One" }));
    for (const title of ["Two", "Two", "Three"]) {
      await call(server, `PUT ${path}`, pairsLevel({ title }), { "If-Match": "*" });
    }
    assert.equal((await call(server, `DELETE ${path}`)).status, 204);
    assertRefused(await call(server, `GET ${path}`), 404, "not_found");
    assert.ok(!(await titles(server)).includes("Three"));
    const trash = await call<{ levels: LevelEntry[] }>(server, "POST /api/trash/search", {});
    assert.deepEqual(trash.json.levels.map((entry) => entry.id), [id]);

    assert.equal((await call(server, `POST ${path}/restore`)).status, 204);
    assertRefused(await call(server, `POST ${path}/restore`), 404, "not_found");
    assert.equal((await titles(server))[0], "Three");
    const { revisions } =
      (await call<{ revisions: Revision[] }>(server, `GET ${path}/revisions`)).json;
    assert.deepEqual(revisions.map(({ title }) => title), ["Two", "One"]);
    const oldest = await call(server, `GET ${path}/revisions/${revisions[1].revision}`);
    assert.equal(oldest.json.title, "One");
    assertRefused(await call(server, `GET ${path}/revisions/9`), 404, "not_found");
  });

  await t.step("a shipped level can be read, with its proof, but not changed", async () => {
    const path = "/api/levels/link.classic";
    const { json } = await call<Level>(server, `GET ${path}`);
    assert.ok(json.solution!.moves.length > 0);
    assertRefused(await call(server, `PUT ${path}`, json, { "If-Match": "*" }), 403, "read_only");
    assertRefused(await call(server, `DELETE ${path}`), 403, "read_only");
  });

  await t.step("what is not there is a JSON error too", async () => {
    const ids = ["nothing", "..%2Fup", ".linkshot%2Frecords", "a%00b", "%E0%A4%A", "x".repeat(300)];
    for (const id of ids) {
      for (const line of ["GET @", "PUT @", "DELETE @", "GET @/scores", "GET @/revisions"]) {
        assertRefused(await call(server, line.replace("@", `/api/levels/${id}`)), 404, "not_found");
      }
    }
    assertRefused(await call(server, "GET /api/nothing"), 404, "not_found");
    assertRefused(await call(server, "PATCH /api/levels/x"), 405, "method_not_allowed", /PUT/);
  });
});

testBothStores("listing levels", async (t, startServer) => {
  await using server = await startServer();
  const given = ["100% Café", "under_score", "O'Neil (a+b)", "连连看", "Łódź Straße"];
  for (const title of given) await publish(server, pairsLevel({ title }));
  await publish(server, { game: "blocks", title: "Well", author: "Ana" });
  await publish(server, pairsLevel({ title: "Odd", board: ["A"] }));

  await t.step("newest first, without unfinished levels if asked", async () => {
    assert.deepEqual(await titles(server, "limit=2&unfinished=false"), [
      "Well",
      ...given.toReversed(),
    ]);
    const [odd] = await listAll(server, "limit=2");
    assert.deepEqual([odd.title, odd.playable], ["Odd", false]);
    assert.deepEqual(await titles(server, "game=blocks&q=&limit="), ["Well"]);
  });

  await t.step("a search is plain text, whatever its case, accents or width", async () => {
    const searches = {
      "%": ["100% Café"],
      "CAFE": ["100% Café"],
      "_": ["under_score"],
      "' OR 1=1 --": [],
      "(a+b": ["O'Neil (a+b)"],
      ".*": [],
      "连看": ["连连看"],
      "lodz strasse": ["Łódź Straße"],
      "ａｎａ": ["Well"],
    };
    for (const [q, found] of Object.entries(searches)) {
      assert.deepEqual(await titles(server, `q=${encodeURIComponent(q)}`), found, q);
    }
  });

  await t.step("a page follows on from the last, whatever was saved or deleted since", async () => {
    const first = await listPage(server, "limit=3&unfinished=false");
    await publish(server, pairsLevel({ title: "Newcomer" }));
    await call(server, `DELETE /api/levels/${first.levels[2].id}`);
    const second = await listPage(server, `limit=3&after=${first.next}`);
    assert.deepEqual(second.levels.map(({ title }) => title), given.slice(0, 3).toReversed());
    assert.equal(second.next, null);
  });

  await t.step("a bad parameter is named", async () => {
    for (
      const query of ["limit=0", "limit=-1", "limit=2.5", "game=chess", "after=junk", "after=%25"]
    ) {
      const name = new RegExp(query.split("=")[0]);
      assertRefused(await call(server, `GET /api/levels?${query}`), 400, "bad_request", name);
    }
  });
});
