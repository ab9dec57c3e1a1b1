/** Serves an empty PGlite on the port that it is given, and prints a line once it does. */
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";

const db = await PGlite.create();
await new PGLiteSocketServer({ db, port: Number(Deno.args[0]), maxConnections: 50 }).start();
console.log("ready");
