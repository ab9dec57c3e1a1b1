/**
 * Checks that Ricochet replays end the same, bit for bit, in Deno and Firefox.
 * Usage: deno run -A tests/firefox_check.ts [the Firefox command]
 */
import { endingsInBrowser } from "./support/ricochet_elsewhere.ts";
import { busyEndings } from "./support/ricochet_endings.ts";

const GAMES = 100;

const profile = await Deno.makeTempDir({ prefix: "linkshot-firefox-" });
let firefox: Deno.ChildProcess | undefined;
try {
  const there = await endingsInBrowser(GAMES, (url) => {
    const args = ["--headless", "--no-remote", "--profile", profile, url];
    firefox = new Deno.Command(Deno.args[0] ?? "firefox", { args, stdout: "null", stderr: "null" })
      .spawn();
  });
  const same = busyEndings(GAMES).filter((ending, seed) => ending === there[seed]).length;
  console.log(`${same} of ${GAMES} games end the same in Deno and Firefox.`);
  Deno.exitCode = same === GAMES ? 0 : 1;
} finally {
  firefox?.kill();
  await firefox?.status;
  await Deno.remove(profile, { recursive: true });
}
