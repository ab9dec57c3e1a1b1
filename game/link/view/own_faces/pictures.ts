/** Decodes the pictures of a level's faces. */

/** The editor loads a level's art again after each edit, and a pack's levels share pictures. */
const decoded = new Map<string, Promise<HTMLImageElement | undefined>>();
/** Those of two full levels. */
const MOST_KEPT = 104;

/** Gives nothing for a picture that this browser cannot decode. */
export function decodePicture(url: string): Promise<HTMLImageElement | undefined> {
  const picture = decoded.get(url) ?? decode(url);
  decoded.delete(url);
  decoded.set(url, picture);
  if (decoded.size > MOST_KEPT) decoded.delete(decoded.keys().next().value!);
  return picture;
}

function decode(url: string): Promise<HTMLImageElement | undefined> {
  const picture = new Image();
  picture.src = url;
  return picture.decode().then(() => picture, () => undefined);
}
