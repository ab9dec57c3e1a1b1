import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The shell comes first: it has no window to set up, so it opens a page in a fifth of the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/opt/google/chrome/chrome",
  "/snap/bin/chromium",
  ...["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].map((name) =>
    join(Deno.env.get(name) ?? "/", "Google", "Chrome", "Application", "chrome.exe")
  ),
];

/** The browser named by LINKSHOT_CHROMIUM, or else the first on PATH or in a usual place. */
export function findChromium(): string | undefined {
  const setting = Deno.env.get("LINKSHOT_CHROMIUM");
  if (setting && !existsSync(setting)) {
    throw new Error(`LINKSHOT_CHROMIUM names ${setting}, which does not exist.`);
  }
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return setting || [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

/** Installs a browser if there is none: Debian's when root on Debian, otherwise Playwright's. */
export async function ensureChromium(): Promise<void> {
  if (findChromium()) return;
  const debianRoot = Deno.uid() === 0 && existsSync("/etc/os-release") &&
    /^ID=debian$/m.test(Deno.readTextFileSync("/etc/os-release"));
  console.log(`No Chromium or Chrome found. Installing ${debianRoot ? "Debian" : "Playwright"}'s.`);
  if (debianRoot) {
    await run("apt-get", "update", "-qq");
    await run(
      "apt-get",
      "install",
      "-y",
      "-qq",
      "--no-install-recommends",
      "chromium-headless-shell",
    );
  } else {
    await run(
      Deno.execPath(),
      "run",
      "-A",
      "node_modules/playwright-core/cli.js",
      "install",
      "chromium",
    );
  }
  if (findChromium()) return;
  console.error("That failed. Install Chromium or Chrome, or set LINKSHOT_CHROMIUM to its path.");
  Deno.exit(1);
}

async function run(command: string, ...args: string[]): Promise<void> {
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  await new Deno.Command(command, { args, env, stdin: "null" }).spawn().status;
}
