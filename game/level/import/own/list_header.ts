/** Whether the first rows of a list name its columns. */

/** What columns are called, language by language: after a language, or after their part. */
const LABELS = [
  "english|chinese|mandarin|spanish|french|german|japanese|korean|italian|portuguese|russian|" +
  "arabic|latin|pinyin|hanzi|en|zh|es|cn|" +
  "word|term|phrase|vocab|vocabulary|definition|meaning|translation|front|back|question|answer|" +
  "sum|problem|result|source|target|key|value|name|country|capital|symbol|element|synonym|antonym|" +
  "opposite|singular|plural|emoji|(column|col|side) ?[12ab]",
  "inglés|ingles|chino|español|espanol|castellano|francés|alemán|(columna|lado) ?[12ab]|palabra|" +
  "término|definición|significado|traducción|pregunta|respuesta|resultado|operación|país|anverso|" +
  "reverso",
  "[英中汉漢日法德韩俄西][文语語]|西班牙[文语]|日本語|拼音|汉字|" +
  "单词|单字|單詞|词语|词汇|生词|释义|词义|意思|含义|解释|翻译|正面|背面|问题|题目|算式|答案|结果|国家|首都",
  "français|anglais",
  "deutsch|englisch",
];
const labelOf = (words: string): RegExp => new RegExp(`^(?:(?:${words})s?[ :：]?){1,2}$`, "iu");
const ANY_LABEL = labelOf(LABELS.join("|"));
const LABEL_BY_LANGUAGE = LABELS.map(labelOf);

/** Kinds of writing. A value is of the first that fits it. */
const KINDS = [
  /^[^\p{L}]*\d[^\p{L}]*$/u,
  /^[^\p{L}]+$/u,
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u,
  /[^\P{L}\p{sc=Latin}]/u,
];

/** How many rows are a header: none, one, or two as in `English,Chinese` over `Word,Meaning`. */
export function headerRowsIn([top, ...rest]: string[][]): number {
  const [second, third] = rest;
  if (!second) return 0;
  if (!namesColumns(top)) return Number(isUnlikeItsColumns(top, rest));
  if (!namesColumns(second)) return 1;
  if (isInOneLanguage(second)) return third ? 2 : 0;
  // `English = 英语` over `French = 法语` is a pair like the others.
  return Number(isInOneLanguage(top));
}

function namesColumns(row: string[]): boolean {
  return row.every((cell) => ANY_LABEL.test(cell));
}

function isInOneLanguage(labels: string[]): boolean {
  return LABEL_BY_LANGUAGE.some((label) => labels.every((cell) => label.test(cell)));
}

function isUnlikeItsColumns(top: string[], rest: string[][]): boolean {
  return rest.length > 1 && top.every((cell) => /\p{L}{2}/u.test(cell)) &&
    top.some((cell, x) => {
      const kinds = new Set(rest.map((row) => kindOf(row[x])));
      return kinds.size === 1 && !kinds.has(kindOf(cell));
    });
}

function kindOf(value: string): number {
  return KINDS.findIndex((kind) => kind.test(value.slice(0, 100)));
}
