/** What a page does in a frame of another site, where a static host cannot forbid it by a header. */
import { t } from "../words/language.ts";
import { siteUrl } from "./build_info.ts";
import { route } from "./route.ts";

/** Goes to `/embed/` if that shows the same level, and otherwise offers a tab of its own. */
export function leaveFrame(): void {
  const isPlayer = siteUrl() === new URL(".", location.href).href;
  if (isPlayer && ["play", "shared"].includes(route.value[0])) {
    return location.replace(siteUrl("embed/") + location.hash);
  }
  const link = document.createElement("a");
  Object.assign(link, { href: location.href, target: "_blank", className: "button primary" });
  link.textContent = t("app.openInTab");
  const screen = Object.assign(document.createElement("main"), { className: "waiting" });
  screen.append(link);
  document.body.append(screen);
}
