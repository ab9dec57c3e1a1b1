import { message, Refusal } from "../core/message.ts";
import type { Area } from "../messages/catalogue.ts";
import { buildInfo, siteUrl } from "../ui/page/build_info.ts";
import { loadMessages } from "../ui/words/language.ts";

let styled: Promise<unknown> | undefined;

/** Loads `static/later.css`, the styles of all that loads on demand. */
export function loadLaterStyles(): Promise<unknown> {
  return styled ??= new Promise((resolve, reject) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = siteUrl(buildInfo().laterStyle);
    link.onload = resolve;
    link.onerror = () => {
      styled = undefined;
      link.remove();
      reject(new Refusal(message("app.offline")));
    };
    document.head.append(link);
  });
}

/** Gives what `work` does, once the later styles and these areas of the catalogue are here too. */
export async function withStylesAndWords<T>(work: Promise<T>, ...areas: Area[]): Promise<T> {
  const [result] = await Promise.all([work, loadLaterStyles(), loadMessages(...areas)]);
  return result;
}
