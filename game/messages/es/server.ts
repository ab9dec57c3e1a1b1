import type english from "../en/server.ts";
import type { Translation } from "../entry.ts";

export default {
  unreachable: "El servidor no responde. Comprueba que está en marcha y que tienes conexión.",
  notKeys: "Este no es un archivo de claves de edición. Elige uno exportado desde el editor.",
} satisfies Translation<typeof english>;
