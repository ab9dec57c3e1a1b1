/**
 * Swaps the phrases that most levels' JSON has for one control character each, which JSON itself
 * never holds. A level is too short for deflate to learn them. Released share links depend on this
 * list: never change it.
 */
const PHRASES = [
  '{"game":"link","title":"',
  '{"game":"ricochet","title":"',
  '{"game":"blocks","title":"',
  '","author":"',
  '","description":"',
  '","translations":{"es":{"title":"',
  '"},"zh":{"title":"',
  ',"timeLimit":',
  ',"lives":',
  ',"kinds":',
  ',"gravity":"',
  ',"moveLimit":',
  ',"timeBonus":',
  ',"board":["',
  ',"solution":{"format":1,"seed":',
  ',"dealer":',
  ',"deal":["',
  ',"moves":[{"t":',
  ',"do":"match","a":[',
  '],"b":[',
  '},{"t":',
  ',"duration":',
  ',"objects":[{"type":"',
  '},{"type":"',
  '","x":',
  ',"y":',
  ',"w":',
  ',"h":',
  ',"angle":',
  ',"do":"',
  '","',
  " the ",
];

export function abbreviate(json: string): string {
  return PHRASES.reduce((text, phrase, code) => text.replaceAll(phrase, markOf(code)), json);
}

export function spellOut(text: string): string {
  return PHRASES.reduce((json, phrase, code) => json.replaceAll(markOf(code), phrase), text);
}

/** The length in bytes that abbreviated text will have once it is spelled out. */
export function fullSize(bytes: Uint8Array): number {
  return bytes.reduce((size, byte) => size + (PHRASES[byte]?.length ?? 1), 0);
}

function markOf(code: number): string {
  return String.fromCharCode(code);
}
