/** The names of what stands in for a graphics card in Chromium, on Linux and on Windows. */
const SOFTWARE = /swiftshader|llvmpipe|basic render/i;

let found: boolean | undefined;

/**
 * Without a graphics card, a browser paints each canvas, and then copies it whole, on the page's own
 * thread. Only WebGL tells. The first answer takes some 30 ms.
 */
export function hasGraphicsCard(): boolean {
  if (found !== undefined) return found;
  const gl = document.createElement("canvas").getContext("webgl");
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = names && gl?.getParameter(names.UNMASKED_RENDERER_WEBGL);
  return found = !!gl && !SOFTWARE.test(name);
}
