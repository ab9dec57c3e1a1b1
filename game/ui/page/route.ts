/** Routes live in the fragment, as in `#/play/link.orchard`, so they work on any static host. */
import { type ReadonlySignal, signal } from "@preact/signals";

const current = signal<string[]>([]);

/** The parts of the fragment between its slashes. */
export const route: ReadonlySignal<string[]> = current;

/** Keeps `route` in step with the page's address from now on. */
export function followAddress(): void {
  current.value = readRoute();
  addEventListener("hashchange", () => current.value = readRoute());
}

export function routeHref(...parts: (string | number)[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

export function go(href: string): void {
  location.hash = href;
}

/** Goes somewhere without leaving the present place for Back to return to. */
export function redirect(href: string): void {
  location.replace(href);
}

function readRoute(): string[] {
  return location.hash.slice(1).split("/").filter(Boolean).map((part) => {
    try {
      return decodeURIComponent(part);
    } catch {
      return part;
    }
  });
}
