/** The editor, when things are done in an order that an author stumbles into. */
import { launchBrowser } from "../../support/browser.ts";
import { button, editorSteps, pasteText, waitForVerdict } from "../../support/editor.ts";
import { press } from "../../support/grids/grid.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("the editor in odd orders", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const step = editorSteps(t, browser, server.url);

  await step("a selection from another game says where it fits", "#/new/link/1", async (page) => {
    await page.context().grantPermissions(["clipboard-write", "clipboard-read"]);
    await waitForVerdict(page);
    await press(page, "Control+a", "Control+c");
    await page.goto(`${server.url}/editor/#/new/blocks`);
    await page.getByText("0 cells").waitFor();
    await press(page, "Control+v");
    await page.locator(".toast").getByText("That selection is from a Link level").waitFor();
  });

  await step("pasted cells are previewed in the author's language", "#/start", async (page) => {
    await button(page, "Niveles").waitFor();
    await pasteText(page, "1\t1\n2\t2");
    await page.getByRole("dialog").getByText("Sin título").waitFor();
    await page.locator("option:checked", { hasText: /^Figura A: manzana/i }).waitFor({
      state: "attached",
    });
  }, { locale: "es" });
});
