/** Labelled form fields. A `gesture` stands for one visit to a field, to make it one undo step. */
import type { ComponentChildren, VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { clamp } from "../../core/clamp.ts";
import { formatClock } from "../../core/clock.ts";
import { t } from "../words/language.ts";

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T, gesture: object): void;
}

function Field(
  props: { id: string; label: string; class?: string; children: ComponentChildren },
): VNode {
  return (
    <div class={`field ${props.class ?? ""}`}>
      <label for={props.id}>{props.label}</label>
      {props.children}
    </div>
  );
}

export function TextField(
  props: FieldProps<string> & { maxLength: number; multiline?: boolean; placeholder?: string },
): VNode {
  const id = useId();
  const gesture = useRef({});
  const input = {
    id,
    value: props.value,
    maxLength: props.maxLength,
    placeholder: props.placeholder,
    onFocus: () => gesture.current = {},
    onInput: (event: { currentTarget: { value: string } }) =>
      props.onChange(event.currentTarget.value, gesture.current),
  };
  return (
    <Field id={id} label={props.label} class="stacked">
      {props.multiline ? <textarea {...input} rows={3} /> : <input {...input} type="text" />}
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
    <ParsedField
      {...props}
      text={String(props.value)}
      expected={t(whole ? "app.expectWhole" : "app.expectNumber", { min, max })}
      parse={(text) => {
        const value = text === "" ? NaN : Number(text.replace(",", "."));
        return whole && !Number.isInteger(value) ? NaN : value;
      }}
    />
  );
}

/** Seconds, shown as `m:ss` and typed either way. Empty is 0, which means none. */
export function DurationField(props: FieldProps<number> & { max: number }): VNode {
  return (
    <ParsedField
      {...props}
      min={0}
      text={props.value ? formatClock(props.value) : ""}
      placeholder={t("app.none")}
      expected={t("app.expectTime", { max: formatClock(props.max) })}
      parse={(text) => {
        const [, minutes = 0, seconds] = text.match(/^(?:(\d+):(?=[0-5]\d$))?(\d*)$/) ?? [];
        return Number(minutes) * 60 + Number(seconds);
      }}
    />
  );
}

interface ParsedProps extends NumberProps {
  text: string;
  placeholder?: string;
  expected: string;
  parse(text: string): number;
}

/** Takes each valid value as it is typed. Leaving it on an invalid one restores the value before. */
function ParsedField(props: ParsedProps): VNode {
  const { min, max, step = 1 } = props;
  const id = useId();
  const visit = useRef({ before: props.value });
  const [typed, setTyped] = useState<string>();
  const read = (text: string): number => props.parse(text.normalize("NFKC").trim());
  const allowed = (value: number): boolean => value >= min && value <= max;
  const invalid = typed !== undefined && !allowed(read(typed));

  function take(value: number): void {
    if (allowed(value) && value !== props.value) props.onChange(value, visit.current);
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key === "Enter" && !invalid) event.currentTarget.blur();
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const next = props.value + (event.key === "ArrowUp" ? step : -step) * (event.shiftKey ? 10 : 1);
    setTyped(undefined);
    take(clamp(Number(next.toFixed(4)), min, max));
  }

  return (
    <Field id={id} label={props.label}>
      <span class="number">
        <input
          id={id}
          type="text"
          inputMode={min < 0 ? "text" : "decimal"}
          autocomplete="off"
          value={typed ?? props.text}
          placeholder={props.placeholder}
          aria-invalid={invalid}
          aria-describedby={invalid ? `${id}-fault` : undefined}
          onFocus={(event) => {
            visit.current = { before: props.value };
            event.currentTarget.select();
          }}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            take(read(currentTarget.value));
          }}
          onBlur={() => {
            if (invalid) take(visit.current.before);
            setTyped(undefined);
          }}
          onKeyDown={onKeyDown}
        />
        {props.unit && <span class="unit">{props.unit}</span>}
      </span>
      {invalid && <p class="fault" id={`${id}-fault`} role="alert">{props.expected}</p>}
    </Field>
  );
}

export function SelectField<T extends string | number>(
  props: FieldProps<T> & { options: readonly { value: T; label: string }[] },
): VNode {
  const id = useId();
  return (
    <Field id={id} label={props.label}>
      <select
        id={id}
        value={props.value}
        onChange={({ currentTarget }) =>
          props.onChange(props.options[currentTarget.selectedIndex].value, {})}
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
