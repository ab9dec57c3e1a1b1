/** The baseline: the same bytes from memory, with no routing, guard or look at a file. */
const body = new TextEncoder().encode(Deno.args[0]);
const headers = { "Content-Type": "application/json" };

Deno.serve(
  {
    hostname: "127.0.0.1",
    port: 0,
    onListen: ({ port }) => console.log(`http://127.0.0.1:${port}/`),
  },
  () => new Response(body, { headers }),
);
