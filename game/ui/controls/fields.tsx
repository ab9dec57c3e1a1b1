/** Labelled form fields. `typing.ts` says when they commit. */
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { clamp } from "../../core/clamp.ts";
import { formatClock } from "../../core/clock.ts";
import { t } from "../words/language.ts";
import { readDecimal, readSeconds, readWhole } from "./numbers.ts";
import { isBlank, type TypedField, useTyping } from "./typing.ts";
import { useId } from "../page/use_id.ts";

type FieldProps<T> = Pick<TypedField<T>, "label" | "value" | "onChange">;

function Field(
  props: { id: string; label: string; class?: string; fault?: string; children: ComponentChildren },
): VNode {
  return (
    <div class={`field ${props.class ?? ""}`}>
      <label for={props.id}>{props.label}</label>
      {props.children}
      {props.fault && <p class="fault" id={`${props.id}-fault`} role="alert">{props.fault}</p>}
    </div>
  );
}

interface TextProps extends FieldProps<string> {
  maxLength: number;
  multiline?: boolean;
  placeholder?: string;
  /** Refuses a blank text. */
  required?: boolean;
}

export function TextField(props: TextProps): VNode {
  const id = useId();
  const { input, fault } = useTyping({
    ...props,
    live: true,
    text: props.value,
    parse: (text) => props.required && isBlank(text) ? undefined : text,
    expected: t("controls.expectText"),
  });
  const shared = { ...input, id, maxLength: props.maxLength, placeholder: props.placeholder };
  return (
    <Field id={id} label={props.label} class="stacked" fault={fault}>
      {props.multiline ? <textarea {...shared} rows={3} /> : <input {...shared} type="text" />}
    </Field>
  );
}

interface NumberProps extends FieldProps<number> {
  min: number;
  max: number;
  /** What the arrow keys add. A fraction also allows fractions to be typed. */
  step?: number;
  unit?: string;
}

export function NumberField(props: NumberProps): VNode {
  const whole = Number.isInteger(props.step ?? 1);
  const { min, max } = props;
  return (
    <SteppedField
      {...props}
      text={String(props.value)}
      expected={t(whole ? "app.expectWhole" : "app.expectNumber", { min, max })}
      read={whole ? readWhole : readDecimal}
    />
  );
}

/** Seconds, shown as `m:ss`. Empty is 0, which means none. */
export function DurationField(props: FieldProps<number> & { max: number }): VNode {
  return (
    <SteppedField
      {...props}
      min={0}
      text={props.value ? formatClock(props.value) : ""}
      placeholder={t("app.none")}
      expected={t("app.expectTime", { max: formatClock(props.max) })}
      read={readSeconds}
    />
  );
}

interface SteppedProps extends NumberProps {
  text: string;
  placeholder?: string;
  expected: string;
  read(text: string): number;
}

/** A number that is typed, or stepped by the arrow keys. */
function SteppedField(props: SteppedProps): VNode {
  const { min, max, step = 1 } = props;
  const id = useId();
  function parse(text: string): number | undefined {
    const value = props.read(text);
    return value >= min && value <= max ? value : undefined;
  }
  const { input, fault, discard } = useTyping({ ...props, parse });

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return input.onKeyDown(event);
    event.preventDefault();
    const by = (event.key === "ArrowUp" ? step : -step) * (event.shiftKey ? 10 : 1);
    const next = clamp(Number(((parse(input.value) ?? props.value) + by).toFixed(4)), min, max);
    const gesture = discard();
    if (next !== props.value) props.onChange(next, gesture);
  }

  return (
    <Field id={id} label={props.label} fault={fault}>
      <span class="number">
        <input
          {...input}
          id={id}
          type="text"
          inputMode={min < 0 ? "text" : "decimal"}
          autocomplete="off"
          placeholder={props.placeholder}
          aria-describedby={fault && `${id}-fault`}
          onFocus={({ currentTarget }) => {
            input.onFocus();
            currentTarget.select();
          }}
          onKeyDown={onKeyDown}
        />
        {props.unit && <span class="unit">{props.unit}</span>}
      </span>
    </Field>
  );
}

export function SelectField<T extends string | number>(
  props: FieldProps<T> & { options: readonly { value: T; label: string }[] },
): VNode {
  const id = useId();
  const byPointer = useRef(false);
  return (
    <Field id={id} label={props.label}>
      <select
        id={id}
        value={props.value}
        onPointerDown={() => byPointer.current = true}
        onKeyDown={() => byPointer.current = false}
        onChange={({ currentTarget }) => {
          props.onChange(props.options[currentTarget.selectedIndex].value, {});
          // The arrow keys go back to the canvas, unless they are what works the list.
          if (byPointer.current) currentTarget.blur();
        }}
      >
        {props.options.map(({ value, label }) => <option key={value} value={value}>{label}
        </option>)}
      </select>
    </Field>
  );
}

export function SwitchField(props: FieldProps<boolean>): VNode {
  const id = useId();
  return (
    <Field id={id} label={props.label}>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={props.value}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked, {})}
      />
    </Field>
  );
}
