/** Words in every language at once, for a level that is made in the page and may then be shared. */
export interface Phrase {
  en: string;
  es: string;
  zh: string;
}

interface Wording {
  title: string;
  description?: string;
}

/** The fields of a level that has this title and description. */
export function wordedAs(
  title: Phrase,
  description?: Phrase,
): Wording & { translations: Record<string, Wording> } {
  const wording = (language: keyof Phrase): Wording => ({
    title: title[language],
    ...description && { description: description[language] },
  });
  return { ...wording("en"), translations: { es: wording("es"), zh: wording("zh") } };
}

/** As in "Jade Butterfly". In Spanish the material is a noun, which need not agree in gender. */
export function madeOf(thing: Phrase, material: Phrase): Phrase {
  return {
    en: `${material.en} ${thing.en}`,
    es: `${thing.es} de ${material.es}`,
    zh: material.zh + thing.zh,
  };
}

/** The thing in the English title of `madeOf`: "Butterfly". */
export function thingIn({ title }: Wording): string {
  return title.slice(title.indexOf(" ") + 1);
}
