import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Result } from "axe-core";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { findChromium } from "./chromium.ts";
import { unplugDevices } from "./stand_ins/no_devices.ts";

export interface TestBrowser extends AsyncDisposable {
  /** Opens a page in a profile of its own. */
  open(url: string, options?: OpenOptions): Promise<Page>;
  /** Lets console errors that match pass, for a test that provokes them. */
  expectErrors(pattern: RegExp): void;
}

interface OpenOptions extends BrowserContextOptions {
  phone?: boolean;
  /** With animations, a speaker and gamepads, which a test's page otherwise does without. */
  lively?: boolean;
  /** Runs before the page loads, to set up routes, clocks or scripts. */
  prepare?(page: Page): Promise<unknown>;
}

/** The browser takes this for a host on the LAN, and finds it on this machine. */
export const LAN_NAME = "classroom.test";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Benchmarks and other scripts get the browser just as a user has it. */
const IS_TEST = Deno.mainModule.endsWith("_test.ts");

/** Disposing of it fails the test if any page threw or logged an error. */
export async function launchBrowser(): Promise<TestBrowser> {
  const executablePath = findChromium();
  assert.ok(executablePath, "No Chromium found. `deno task test` installs one.");
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`],
  });
  const errors: string[] = [];
  const expected: RegExp[] = [];
  return {
    async open(url, { phone, lively = !IS_TEST, prepare, ...options } = {}) {
      const context = await browser.newContext({
        locale: "en-US",
        reducedMotion: lively ? "no-preference" : "reduce",
        ...phone ? PHONE : DESKTOP,
        ...options,
      });
      context.setDefaultTimeout(60_000);
      context.on("weberror", (error) => errors.push(error.error().stack ?? String(error.error())));
      context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
      if (!lively) await context.addInitScript(unplugDevices);
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(url);
      return page;
    },
    expectErrors: (pattern) => expected.push(pattern),
    async [Symbol.asyncDispose]() {
      await browser.close();
      const unexpected = errors.filter((text) => !expected.some((pattern) => pattern.test(text)));
      // Printed too: when the test has also failed, neither error's message is shown.
      for (const text of unexpected) console.error(text);
      assert.deepEqual(unexpected, []);
    },
  };
}

/** Fails on any violation that axe finds on the page as it stands. */
export async function assertAccessible(page: Page): Promise<void> {
  // Colours are measured once things have faded in.
  await page.waitForFunction(() =>
    document.getAnimations().every((animation) =>
      animation.playState !== "running" || animation.effect?.getTiming().iterations === Infinity
    )
  );
  if (!await page.evaluate("'axe' in globalThis")) {
    await page.evaluate(readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8"));
  }
  // Describing all the elements that pass would take longer than checking them.
  const violations = await page.evaluate<Result[]>(
    "axe.run({ resultTypes: ['violations'] }).then((results) => results.violations)",
  );
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, []);
}
