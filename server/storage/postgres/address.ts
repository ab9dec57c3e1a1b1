/** The address of a PostgreSQL database, whose password is never shown. */

/** An address without its password, or its parameters, which can hold one too. */
export function shownAddress(url: string): string {
  const { protocol, username, password, host, pathname } = new URL(url);
  const user = username && `${username}${password && ":***"}@`;
  return `${protocol}//${user}${host}${pathname}`;
}

/** Throws, without repeating it, unless `url` is a PostgreSQL address. */
export function checkAddress(url: string): void {
  const parsed = URL.parse(url);
  // A bare /, ? or # in a password ends the host early, and the rest would be shown as a path.
  const isCutShort = parsed &&
    /@/.test(parsed.pathname + parsed.search.split("=")[0] + parsed.hash);
  if (parsed && /^postgres(ql)?:$/.test(parsed.protocol) && !isCutShort) return;
  throw new Error(
    "Expected an address such as postgres://user:password@host/database for --database or LINKSHOT_DATABASE_URL. In a password, write @ as %40, / as %2F, ? as %3F and # as %23",
  );
}
