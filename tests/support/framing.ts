/** Another site, whose one page frames Linkshot and keeps what it is told in `globalThis.heard`. */
export interface OtherSite extends AsyncDisposable {
  /** The address of a page that holds some HTML. */
  pageWith(html: string): string;
}

export function serveOtherSite(): OtherSite {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const html = `<!DOCTYPE html><title>A blog</title><link rel="icon" href="data:,">
      <script>heard = []; onmessage = ({ data }) => heard.push(data);</script>
      ${new URL(url).searchParams.get("html")}`;
    return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  });
  return {
    pageWith: (html) => `http://localhost:${server.addr.port}/?${new URLSearchParams({ html })}`,
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
}
