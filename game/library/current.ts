import { hasServer } from "../ui/page/build_info.ts";
import { httpLibrary } from "./http/http_library.ts";
import type { Library } from "./library.ts";

type Method = (...args: unknown[]) => Promise<unknown>;

/** Loads with its first call, so that pages with a server behind them never pay for it. */
const browserLibrary = Object.fromEntries(
  Object.keys(httpLibrary).map((name) => [name, async (...args: unknown[]) => {
    const { browserLibrary } = await import("./browser/browser_library.ts");
    return (browserLibrary[name as keyof Library] as Method)(...args);
  }]),
) as unknown as Library;

export function library(): Library {
  return hasServer() ? httpLibrary : browserLibrary;
}
