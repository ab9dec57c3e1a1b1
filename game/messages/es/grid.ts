import type english from "../en/grid.ts";
import type { Translation } from "../entry.ts";

export default {
  zoomIn: "Acercar",
  zoomOut: "Alejar",
  fit: "Ajustar a la ventana",
  keyZoom: "Acercar o alejar; también con la rueda o pellizcando",
  keyPan: "Mantén y arrastra para desplazar; también con el botón central o con dos dedos",
} satisfies Translation<typeof english>;
