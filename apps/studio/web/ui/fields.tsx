import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";

interface FieldProps<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
  readonly hint?: string | undefined;
}

type Wiring = { readonly id: string; readonly "aria-describedby": string | undefined };

function Field(props: {
  label: string;
  hint: string | undefined;
  control: (wiring: Wiring) => ComponentChildren;
}): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.control({ id, "aria-describedby": props.hint && `${id}-hint` })}
      {props.hint && (
        <p id={`${id}-hint`} class="hint" aria-live="polite">
          {props.hint}
        </p>
      )}
    </div>
  );
}

export function TextField(
  props: FieldProps<string> & {
    readonly rows?: number;
    readonly placeholder?: string;
    readonly code?: boolean;
    readonly onPaste?: (text: string) => void;
  },
): VNode {
  const { label, hint, value, onChange, rows, placeholder, code, onPaste } = props;
  const shared = { value, placeholder, dir: "auto", autocomplete: "off" } as const;
  const control = (wiring: Wiring): VNode =>
    rows === undefined ? (
      <input {...wiring} {...shared} type="text" onInput={(event) => onChange(event.currentTarget.value)} />
    ) : (
      <textarea
        {...wiring}
        {...shared}
        rows={rows}
        class={code ? "code" : undefined}
        spellcheck={!code}
        onPaste={({ clipboardData }) => onPaste?.(clipboardData?.getData("text") ?? "")}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    );
  return <Field label={label} hint={hint} control={control} />;
}

/** Passes on only whole numbers in range, and says so while the user types through the others. */
export function NumberField(props: FieldProps<number> & { readonly min: number; readonly max: number }): VNode {
  const { label, hint, value, onChange, min, max } = props;
  const [typed, setTyped] = useState(String(value));
  const isValid = typed !== "" && Number.isInteger(Number(typed)) && Number(typed) >= min && Number(typed) <= max;
  const fault = isValid ? undefined : `Use a whole number from ${min} to ${max.toLocaleString("en")}.`;
  useLayoutEffect(() => setTyped(String(value)), [value]);
  const control = (wiring: Wiring): VNode => (
    <input
      {...wiring}
      type="number"
      required
      aria-invalid={!isValid}
      {...{ min, max }}
      value={typed}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        if (currentTarget.validity.valid) onChange(currentTarget.valueAsNumber);
      }}
    />
  );
  return <Field label={label} hint={fault ?? hint} control={control} />;
}

type Choices<T extends string> = { readonly choices: Readonly<Partial<Record<T, string>>> };

export function SelectField<T extends string>({
  label,
  hint,
  value,
  onChange,
  choices,
}: FieldProps<T> & Choices<T>): VNode {
  const control = (wiring: Wiring): VNode => (
    <select {...wiring} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
      {Object.entries(choices).map(([choice, name]) => (
        <option key={choice} value={choice}>
          {name as string}
        </option>
      ))}
    </select>
  );
  return <Field label={label} hint={hint} control={control} />;
}

/** Radio buttons, drawn as one strip. */
export function Segments<T extends string>({ label, value, onChange, choices }: FieldProps<T> & Choices<T>): VNode {
  const group = useId();
  return (
    <fieldset class="segments" aria-label={label}>
      {Object.entries(choices).map(([choice, name]) => (
        <label key={choice}>
          <input type="radio" name={group} checked={choice === value} onChange={() => onChange(choice as T)} />
          {name as string}
        </label>
      ))}
    </fieldset>
  );
}

export function CheckField({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}
