/** Every write can be sent twice. */
import assert from "node:assert/strict";
import {
  assertRefused,
  bearer,
  call,
  pairsLevel,
  publish,
  scoreNames,
  sendScore,
  titles,
} from "../../support/servers/api.ts";
import { tempFolder } from "../../support/folders.ts";
import { storedText, testBothStores } from "../../support/servers/stores.ts";

const KEY = { "Idempotency-Key": "7f0c1e5a-made-up-for-this-test" };

testBothStores("a repeated write", async (t, startServer) => {
  await using folder = await tempFolder();
  const options = { data: folder.path, args: ["--public"], env: { LINKSHOT_ADMIN_TOKEN: "admin" } };
  await using first = await startServer(options);
  const answers = await Promise.all(
    Array.from({ length: 5 }, () => call(first, "POST /api/levels", pairsLevel(), KEY)),
  );
  const made = answers[0].json;
  const path = `/api/levels/${made.id}`;
  await first.stop("SIGKILL");
  await using server = await startServer({ ...options, database: first.database });

  await t.step("gives the same level and edit key, at once and after a crash", async () => {
    answers.push(
      await call(server, "POST /api/levels", JSON.stringify(pairsLevel(), null, 2), KEY),
    );
    for (const { status, json } of answers) assert.deepEqual([status, json], [201, made]);
    assert.deepEqual(await titles(server), ["Pairs"]);
    assert.ok(
      (await call(server, `GET ${path}/access`, undefined, bearer(made.editKey))).json.edit,
    );
  });

  await t.step("leaves neither key in the store", async () => {
    const text = await storedText(server);
    assert.ok(text.includes(made.id));
    assert.ok(!text.includes(made.editKey) && !text.includes(KEY["Idempotency-Key"]));
  });

  await t.step("is refused with another body, or a key that is none", async () => {
    const other = pairsLevel({ title: "Other" });
    assertRefused(await call(server, "POST /api/levels", other, KEY), 422, "key_reused");
    const long = { "Idempotency-Key": "k".repeat(256) };
    assertRefused(await call(server, "POST /api/levels", other, long), 400, "bad_request", /255/);
    assert.deepEqual(await titles(server), ["Pairs"]);
  });

  await t.step("does not use up its key when it is refused", async () => {
    const key = { "Idempotency-Key": "another" };
    assert.equal(
      (await call(server, "POST /api/levels", pairsLevel({ lives: 0 }), key)).status,
      422,
    );
    assert.equal((await call(server, "POST /api/levels", pairsLevel(), key)).status, 201);
  });

  await t.step("is no conflict with its own save, and adds no revision", async () => {
    const headers = { "If-Match": made.version, ...bearer(made.editKey) };
    const put = () => call(server, `PUT ${path}`, pairsLevel({ title: "Two" }), headers);
    const [once, twice] = [await put(), await put()];
    assert.deepEqual([twice.status, twice.json], [200, once.json]);
    const { json } = await call(server, `GET ${path}/revisions`, undefined, headers);
    assert.equal(json.revisions.length, 1);
  });

  await t.step("is one score, with or without a key", async () => {
    const { path } = await publish(server);
    const sent = await Promise.all(
      [KEY, KEY, {}, {}].map((it) => sendScore(server, path, "Ana", 2, it)),
    );
    for (const { status, json } of sent) assert.deepEqual([status, json], [201, sent[0].json]);
    assertRefused(await sendScore(server, path, "Bea", 2, KEY), 422, "key_reused");
    await sendScore(server, path, "Bea");
    await sendScore(server, path, "Ana", 9);
    assert.deepEqual(await scoreNames(server, path), ["Ana", "Bea", "Ana"]);

    await call(server, `DELETE ${path}/scores/${sent[0].json.id}`, undefined, bearer("admin"));
    await sendScore(server, path, "Ana", 2, KEY);
    assert.deepEqual(await scoreNames(server, path), ["Bea", "Ana"]);
  });
});
