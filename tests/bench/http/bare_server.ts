/** The baseline: the same bytes from memory, with no routing, guard or look at a file. */
const [firstLevel, count] = Deno.args;
const bodies = Array.from(
  { length: Number(count) },
  (_, id) => new TextEncoder().encode(firstLevel.replace("Level 0", `Level ${id}`)),
);
const headers = { "Content-Type": "application/json" };

Deno.serve(
  {
    hostname: "127.0.0.1",
    port: 0,
    onListen: ({ port }) => console.log(`http://127.0.0.1:${port}/`),
  },
  ({ url }) => new Response(bodies[Number(url.slice(url.lastIndexOf("/") + 1))], { headers }),
);
