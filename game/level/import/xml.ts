/** XML within the limits on size and nesting. No entity is expanded, and no other file is read. */
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { LIMITS } from "../../core/limits.ts";
import { message, Refusal } from "../../core/message.ts";

export type { XmlElement };

/** Each tag becomes an object, which takes far more memory than its text. */
const MAX_TAGS = 400_000;

export function readXml(text: string): XmlElement {
  if (text.includes("<!ENTITY")) throw new Refusal(message("imports.xmlEntities"));
  if (text.split("<", MAX_TAGS + 2).length > MAX_TAGS + 1) {
    throw new Refusal(message("imports.xmlTooFull", { max: MAX_TAGS }));
  }
  try {
    const root = parseXml(text.trimStart()).root!;
    if (!nestsPast(root, LIMITS.nesting)) return root;
  } catch (error) {
    // Any other error is the stack running out, which each engine names differently.
    if (error instanceof XmlError) {
      const line = String(error.line + /^\s*/.exec(text)![0].split("\n").length - 1);
      throw new Refusal(message("files.onLine", { line, reason: message("imports.xmlDamaged") }));
    }
  }
  throw new Refusal(message("imports.xmlTooDeep", { max: LIMITS.nesting }));
}

/** An element's name without its namespace prefix. */
export function nameOf({ name }: XmlElement): string {
  return name.slice(name.indexOf(":") + 1);
}

/** The elements that a path of names leads to. With no name, all the children. */
export function childrenOf(parent: XmlElement | undefined, ...path: string[]): XmlElement[] {
  const [name, ...rest] = path;
  const children = (parent?.children ?? []).filter((child): child is XmlElement =>
    child instanceof XmlElement && (name === undefined || nameOf(child) === name)
  );
  return rest.length > 0 ? children.flatMap((child) => childrenOf(child, ...rest)) : children;
}

function nestsPast(element: XmlElement, levels: number): boolean {
  return levels === 0 || childrenOf(element).some((child) => nestsPast(child, levels - 1));
}
