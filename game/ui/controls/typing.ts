/**
 * What is typed into a field stays there until it is whole and valid. It is committed by Enter or
 * by leaving the field, always through the `onChange` that the field had when it was typed into.
 */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Message, message } from "../../core/message.ts";
import { toast } from "./notices.tsx";

export interface TypedField<T> {
  label: string;
  value: T;
  /** The value as the field shows it. */
  text: string;
  /** Gives nothing for a text that is refused. */
  parse(text: string): T | undefined;
  /** A sentence on what is allowed, shown beside a refused text. */
  expected: string | ((text: string) => string);
  /** `gesture` stands for one visit to the field, to make that one undo step. */
  onChange(value: T, gesture: object): void;
  /** For free text, where every beginning is a value too: commits as it is typed. */
  live?: boolean;
}

type InputEventOf<E extends Event> = E & { currentTarget: HTMLInputElement | HTMLTextAreaElement };

export interface Typing {
  /** Why the text in the field is refused, if it is. */
  fault?: string;
  /** Drops what is typed, for a value that is set another way. Gives the visit's gesture. */
  discard(): object;
  /** To spread on the `<input>` or `<textarea>`. */
  input: {
    value: string;
    "aria-invalid": boolean;
    onFocus(): void;
    onInput(event: InputEventOf<Event>): void;
    onBlur(): void;
    onKeyDown(event: InputEventOf<KeyboardEvent>): void;
  };
}

type Refused = Record<"label" | "text" | "expected", string>;

/** Commits the field that has uncommitted text, or says why it cannot. Only one can have any. */
let commitOpenField: (() => Refused | undefined) | undefined;
/** A click on Save first takes the focus from the field, so its refusal lasts for that click. */
let justRefused: Refused | undefined;

/**
 * Call before acting on what fields hold. False if one holds a refused value, which a toast then
 * says, after `outcome`.
 */
export function commitFields(outcome: Message = message("controls.nothingDone")): boolean {
  const refused = commitOpenField?.() ?? justRefused;
  if (refused) tell(refused, outcome);
  return !refused;
}

/** Whether a text shows nothing, as one of spaces or of zero-width characters does. */
export function isBlank(text: string): boolean {
  return /^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(text);
}

export function useTyping<T>(field: TypedField<T>): Typing {
  const [typed, setTyped] = useState<string>();
  const visit = useMemo(() => createVisit<T>(setTyped), []);
  useLayoutEffect(() => visit.leave, []);
  const fault = typed === undefined ? undefined : refusalOf(field, typed)?.expected;
  return {
    fault,
    discard(): object {
      visit.forget();
      return visit.gesture();
    },
    input: {
      value: typed ?? field.text,
      "aria-invalid": fault !== undefined,
      onFocus: () => visit.begin(field.value),
      onInput: ({ currentTarget }) => visit.type(field, currentTarget),
      onBlur: visit.leave,
      onKeyDown(event): void {
        const { key, isComposing, currentTarget: input } = event;
        if (isComposing) return;
        if (key === "Escape" && typed !== undefined && (!field.live || fault)) {
          event.preventDefault();
          visit.forget();
        }
        if (key !== "Enter" || input instanceof HTMLTextAreaElement) return;
        // In a form the focus stays, so that Enter goes on to submit it.
        if (!visit.commit() && !input.form) input.blur();
      },
    },
  };
}

interface Visit<T> {
  begin(value: T): void;
  gesture(): object;
  type(field: TypedField<T>, input: HTMLInputElement | HTMLTextAreaElement): void;
  /** A refused text stays in the field. */
  commit(): Refused | undefined;
  /** A refused text is dropped, with a toast. */
  leave(): void;
  forget(): void;
}

function createVisit<T>(show: (typed: string | undefined) => void): Visit<T> {
  let start: { value: T } | undefined;
  let gesture = {};
  let pending: { field: TypedField<T>; text: string; listening: AbortController } | undefined;

  function forget(): void {
    pending?.listening.abort();
    pending = undefined;
    if (commitOpenField === commit) commitOpenField = undefined;
    show(undefined);
  }

  function commit(): Refused | undefined {
    if (!pending) return;
    const { field, text } = pending;
    const value = field.parse(text);
    if (value === undefined) return refusalOf(field, text);
    forget();
    if (!field.live && text !== field.text) field.onChange(value, gesture);
  }

  function leave(): void {
    const refused = commit();
    if (!refused) return;
    forget();
    tell(justRefused = refused, message("controls.notChanged"));
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => justRefused = undefined, { capture: true, once: true });
    }
  }

  function type(field: TypedField<T>, input: HTMLInputElement | HTMLTextAreaElement): void {
    pending?.listening.abort();
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    // A press on a canvas changes the selection before the browser moves the focus.
    addEventListener("pointerdown", ({ target }) => target === input || input.blur(), options);
    addEventListener("beforeunload", commit, options);
    pending = { field, text: input.value, listening };
    commitOpenField = commit;
    show(input.value);
    if (field.live) field.onChange(field.parse(input.value) ?? (start ?? field).value, gesture);
  }

  function begin(value: T): void {
    start = { value };
    gesture = {};
  }

  return { begin, gesture: () => gesture, type, commit, leave, forget };
}

function refusalOf<T>(
  { label, parse, expected }: TypedField<T>,
  text: string,
): Refused | undefined {
  if (parse(text) !== undefined) return;
  return { label, text, expected: typeof expected === "string" ? expected : expected(text) };
}

function tell({ label, text, expected }: Refused, outcome: Message): void {
  const shown = text.length > 24 ? `${text.slice(0, 24)}…` : text;
  const reason = !isBlank(text)
    ? message("controls.cannotBe", { label, text: shown, expected })
    : message("controls.cannotBeEmpty", { label });
  toast(message("controls.refused", { outcome, reason }), { kind: "error" });
}
