/** What the bundler tells a page, as JSON in its `<script id="build">`. Addresses are relative to the site's root. */
export interface BuildInfo {
  version: string;
  /** From the page to the site's root: `./` or `../`. */
  root: string;
  /** `static` where no Linkshot server is behind the pages. */
  hosting: "server" | "static";
  /** On a page that shows the game alone: in another site's frame, or as a file on disk. */
  alone?: "embed" | "file";
  /** The script of `worker.ts`. */
  worker: string;
  /** The styles of the screens that load on demand. */
  laterStyle: string;
  /** Generated files by name: the painter, the faces, and those of `library/shipped_levels.ts`. */
  assets: Record<string, string>;
  /** In the editor: the folder of the built-in pictures. */
  pictures?: string;
  /** For each game, the scripts that its rules load on demand, to show a progress bar for. */
  downloads: Record<string, { url: string; bytes: number }[]>;
}

let info: BuildInfo | undefined;

export function buildInfo(): BuildInfo {
  return info ??= JSON.parse(document.getElementById("build")!.textContent) as BuildInfo;
}

export function hasServer(): boolean {
  return buildInfo().hosting === "server";
}

/** Whether this is the page that other sites may frame. */
export function isEmbedded(): boolean {
  return "document" in globalThis && buildInfo().alone === "embed";
}

/** The full address of a path under the site's root, wherever that is hosted. */
export function siteUrl(path = ""): string {
  return new URL(buildInfo().root + path, location.href).href;
}

export async function fetchAsset<T>(name: string): Promise<T> {
  const response = await fetch(siteUrl(buildInfo().assets[name]));
  if (!response.ok) throw new Error(`Expected the file "${name}", got status ${response.status}`);
  return await response.json() as T;
}
