/** A challenge that is played in one's own time, as homework is. */
import assert from "node:assert/strict";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { giveName, heading, makeChallenge, rowsOf } from "../../support/challenges.ts";
import { button, dialog, field } from "../../support/editor.ts";
import { link, startGame, winLinkLevel } from "../../support/player.ts";
import { winRicochet } from "../../support/ricochet/ricochet.ts";
import { bandit, hero, room } from "../../support/ricochet/rooms.ts";
import { startServer } from "../../support/servers/server.ts";

const ROOM = room([hero(3), bandit(12)], { title: "Duel", bounces: 1 });
const PACK = { title: "Homework", levels: [{ game: "link", title: "Pair", board: ["AA"] }, ROOM] };

Deno.test("a challenge in one's own time", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  browser.expectErrors(/status of 40[349]/);
  const { code, hostKey } = await makeChallenge(server, { pack: PACK });
  const host = await browser.open(`${server.url}/#/host/${code}/${hostKey.slice(0, -1)}`);
  const pupil = await browser.open(`${server.url}/#/join/${code.slice(1)}`);

  await t.step("opens only with the whole key, which then leaves the address bar", async () => {
    await host.getByText("is not the challenge's host key").waitFor();
    await host.goto(`${server.url}/#/host/${code}/${hostKey}`);
    await host.waitForURL(`**/#/host/${code}`);
    await host.getByText("deno task start --host 0.0.0.0").waitFor();
    await host.getByText("deleted 180 days after").waitFor();
  });

  await t.step("is played level after level, while the host's page fills in", async () => {
    await pupil.getByText(`No challenge has the code ${code.slice(1)}.`).waitFor();
    await field(pupil, "Challenge code").fill(`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
    await pupil.keyboard.press("Enter");
    await giveName(pupil, "<b>Zoë</b>");
    const result = await winLinkLevel(pupil);
    await rowsOf(host, "Standings", "<b>Zoë</b>", "1 / 2").waitFor();
    await link(result, "Next level").click();
    await startGame(pupil);
    await button(pupil, /^Fire/).waitFor();
    assert.equal(await button(pupil, /^Hint/).count(), 0);
    await winRicochet(pupil, ROOM);
    await button(pupil, "Standings").last().and(pupil.locator("dialog *")).click();
    await heading(pupil, "All done, <b>Zoë</b>!").waitFor();
    await assertAccessible(pupil);
    await link(rowsOf(host, "Attempts", "Duel", "Won"), "Watch").click();
    await host.locator(".playback").getByText("Level complete").waitFor();
    await button(host, "Back").click();
  });

  await t.step("lets a class share a computer, and its host remove a player", async () => {
    await button(pupil, /^Not .*Join as somebody else$/).click();
    await giveName(pupil, "Rude");
    await button(host, "Remove Rude").click();
    await button(dialog(host, "Remove Rude"), "Remove Rude").click();
    await rowsOf(host, "Standings", "Rude").waitFor({ state: "detached" });
    await pupil.reload();
    await pupil.getByText("The host has removed you.").waitFor();
    await giveName(pupil, "<b>zoë</b>");
    await pupil.goto(`${server.url}/#/join/${code}`);
    await heading(pupil, "All done, <b>Zoë</b>!").waitFor();
  });

  await t.step("is listed in the host's browser, and can be closed and deleted", async () => {
    await host.goto(server.url);
    await link(host, "Your challenges").click();
    await link(host, /^Homework/).click();
    await button(host, "Close the challenge").click();
    await button(host.getByRole("dialog"), "Close the challenge").click();
    await host.getByText("This challenge is closed.").waitFor();
    await pupil.reload();
    await pupil.getByText("This challenge is closed.").waitFor();
    await button(host, "Delete the challenge").click();
    await button(host.getByRole("dialog"), "Delete the challenge").click();
    await host.getByText("You host none yet.").waitFor();
    assert.equal(
      (await fetch(`${server.url}/api/challenges/${code}`).then((it) => it.json())).error.code,
      "not_found",
    );
  });
});
