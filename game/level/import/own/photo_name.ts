/** What a photo is called in a level, for screen readers and results. */
import { MAX_FACE_TEXT } from "../../../link/board/marks.ts";

/** What cameras, phones, chat programs and clipboards put before a number or a date. */
const MACHINE_WORDS =
  /whatsapp|wechat|weixin|signal|mmexport|wx camera|screen ?shot|captura( de pantalla)?|微信图片|qq图片|屏幕截图|截屏|截图|图片|照片|未命名|\b(img|image|imagen|photo|foto|picture|pic|dsc[nf]?|pxl|mvimg|dji|gopr|cimg|imgp|sam|mg|fb|wa|wp|p|e|received|download|untitled|unnamed|pasted|fullsizerender|burst|cover|hdr|portrait|night|mp|jpe?g|edited|copy|at|a las?|[ap] ?m)\b/gi;

/** A name from a file's, as in "Grandma Li" for `Grandma_Li.jpg`. Nothing for `IMG_0042.JPG`. */
export function photoName(fileName: string): string | undefined {
  const stem = fileName.normalize("NFC").replace(/\.[a-z\d]{2,5}$/i, "");
  const name = stem.replace(/[_\s]+/g, " ").trim();
  const words = name.replace(/[\da-f-]{16,}/gi, "").replace(/\d+/g, " ").replace(MACHINE_WORDS, "");
  if (!/[\p{L}\p{So}]/u.test(words)) return undefined;
  if (name.length <= MAX_FACE_TEXT) return name;
  return `${name.slice(0, MAX_FACE_TEXT - 1).replace(/[\ud800-\udbff]$/, "").trimEnd()}…`;
}
