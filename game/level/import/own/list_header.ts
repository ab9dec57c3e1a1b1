/** Whether the first row of a list names its columns. */

const LANGUAGES =
  "english|chinese|mandarin|spanish|french|german|japanese|korean|italian|portuguese|russian|" +
  "arabic|latin|pinyin|hanzi|en|zh|es|cn|inglés|ingles|chino|español|espanol|castellano|francés|" +
  "alemán|français|anglais|deutsch|englisch|[英中汉漢日法德韩俄西][文语語]|西班牙[文语]|日本語|拼音|汉字";
const ROLES =
  "word|term|phrase|vocab|vocabulary|definition|meaning|translation|front|back|question|answer|" +
  "sum|problem|result|source|target|key|value|name|country|capital|symbol|element|synonym|antonym|" +
  "opposite|singular|plural|emoji|(column|col|side|columna|lado) ?[12ab]|palabra|término|" +
  "definición|significado|traducción|pregunta|respuesta|resultado|operación|país|anverso|reverso|" +
  "单词|单字|單詞|词语|词汇|生词|释义|词义|意思|含义|解释|翻译|正面|背面|问题|题目|算式|答案|结果|国家|首都";
const LABEL = new RegExp(`^(?:(?:${LANGUAGES}|${ROLES})s?[ :：]?){1,2}$`, "iu");

/** Kinds of writing. A value is of the first that fits it. */
const KINDS = [
  /^[^\p{L}]*\d[^\p{L}]*$/u,
  /^[^\p{L}]+$/u,
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u,
  /[^\P{L}\p{sc=Latin}]/u,
];

export function isHeader([top, ...rest]: string[][]): boolean {
  if (rest.length === 0) return false;
  // `English = 英语` over `French = 法语` is a pair like the others.
  if (namesColumns(top)) return !namesColumns(rest[0]);
  return rest.length > 1 && top.every((cell) => /\p{L}{2}/u.test(cell)) &&
    top.some((cell, x) => {
      const kinds = new Set(rest.map((row) => kindOf(row[x])));
      return kinds.size === 1 && !kinds.has(kindOf(cell));
    });
}

function namesColumns(row: string[]): boolean {
  return row.every((cell) => LABEL.test(cell));
}

function kindOf(value: string): number {
  return KINDS.findIndex((kind) => kind.test(value.slice(0, 100)));
}
