/** Release 1's own code, taken from git, as a baseline for benchmarks. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ROOT } from "../support/servers/server.ts";

const COMMIT = "5adc7c7";

/** Unpacks it the first time. It lies inside the project, so it finds the same packages. */
export function releaseFolder(): string {
  const folder = `${ROOT}.cache/release-${COMMIT}`;
  if (existsSync(folder)) return folder;
  mkdirSync(`${ROOT}.cache`, { recursive: true });
  const unpacking = mkdtempSync(`${folder}-`);
  const archive = execFileSync("git", ["archive", COMMIT], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync("tar", ["-x", "-C", unpacking], { input: archive });
  renameSync(unpacking, folder);
  return folder;
}

/** A module as it was, by its path in the project, such as `game/blocks/solver.ts`. */
export function importFromRelease<Module>(path: string): Promise<Module> {
  return import(pathToFileURL(`${releaseFolder()}/${path}`).href);
}
