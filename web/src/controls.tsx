// Buttons and fields.
import type { JSX, RefObject } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useShown } from "./context.ts";
import { guard } from "./guard.ts";
import { Icon } from "./icon.tsx";
import type { Of } from "./messages.ts";
import { save } from "./saving.ts";
import type { Action, Button, Field } from "./scene.ts";

export function ButtonView({
  label,
  action,
  isPrimary,
  isGuarded,
  isPressed,
  icon,
}: Button): JSX.Element {
  const { send } = useShown();
  return (
    <button
      type="button"
      class={isPrimary ? "primary" : icon ? "quiet" : undefined}
      aria-pressed={isPressed ?? undefined}
      aria-disabled={action ? undefined : true}
      aria-label={icon ? label : undefined}
      title={icon ? label : undefined}
      onClick={(event) => {
        // A button that kept the focus after a click would take a clicker's Space for itself.
        if (event.detail > 0) event.currentTarget.blur();
        if (isGuarded) guard(event);
        if (action) send(action);
      }}
    >
      {icon ? <Icon name={icon} /> : label}
    </button>
  );
}

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/**
 * The attributes of a field's element. Its text is the user's until the next scene, which answers
 * all that they have typed; so a slow engine never undoes a key.
 */
function useField<Element extends Control>(
  field: Field,
): {
  ref: RefObject<Element | null>;
  id: string;
  "data-field": string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
  onInput: (event: { currentTarget: Element }) => void;
} {
  const [ref, id, { scene, send }] = [useRef<Element>(null), useId(), useShown()];
  useLayoutEffect(() => {
    if (ref.current && ref.current.value !== field.text) ref.current.value = field.text;
  }, [scene]);
  return {
    ref,
    id,
    "data-field": nameOf(field),
    "aria-invalid": field.error !== null,
    "aria-describedby": field.error ? `${id}-error` : undefined,
    onInput: ({ currentTarget }) => send(withText(field.action, currentTarget.value)),
  };
}

/** A field is known by what it changes, wherever it stands. */
export function nameOf(field: Field): string {
  return JSON.stringify(withText(field.action, ""));
}

/** An action that has a `text` goes back with its control's. */
function withText(action: Action, text: string): Action {
  return "text" in action ? { ...action, text } : action;
}

function Labelled({
  field,
  id,
  children,
}: {
  field: Field;
  id: string;
  children: JSX.Element;
}): JSX.Element {
  return (
    <div class="field">
      <label for={id}>{field.label}</label>
      {children}
      <p id={`${id}-error`} class="error" aria-live="polite">
        {field.error}
      </p>
    </div>
  );
}

/** Phones are not to correct what is typed. */
const AS_TYPED = { spellcheck: false, autocomplete: "off", autocapitalize: "off" } as const;

export function FieldView(field: Field): JSX.Element {
  const [attributes, { send }] = [useField<HTMLInputElement>(field), useShown()];
  useLayoutEffect(() => {
    const input = attributes.ref.current;
    // On a touch screen the focus brings up a keyboard, which the user may not want yet.
    const isWanted =
      matchMedia("(pointer: fine)").matches || document.activeElement?.matches("input, .cursor");
    if (field.focus === null || !input || !isWanted) return;
    input.focus();
    input.select();
  }, [field.focus]);
  return (
    <Labelled field={field} id={attributes.id}>
      <input
        {...attributes}
        {...AS_TYPED}
        type="text"
        placeholder={field.placeholder}
        onKeyDown={(event) => {
          if (event.key === "Enter" && field.onEnter) send(field.onEnter);
        }}
      />
    </Labelled>
  );
}

/** The text lies over an unseen copy of itself, which gives it its height and holds the mark. */
export function TextView({ field, fault }: Of<"text">): JSX.Element {
  const [attributes, { scene }] = [useField<HTMLTextAreaElement>(field), useShown()];
  const [typed, setTyped] = useState({ scene, text: field.text });
  const text = typed.scene === scene ? typed.text : field.text;
  const [before, marked] = fault && text === field.text ? fault : [text, null];
  return (
    <Labelled field={field} id={attributes.id}>
      <div class="text">
        <div aria-hidden="true">
          {before}
          {marked !== null && <mark>{marked}</mark>}
          {`${text.slice(before.length + (marked?.length ?? 0))}\n`}
        </div>
        <textarea
          {...attributes}
          {...AS_TYPED}
          placeholder={field.placeholder}
          onInput={(event) => {
            setTyped({ scene, text: event.currentTarget.value });
            attributes.onInput(event);
          }}
        />
      </div>
    </Labelled>
  );
}

export function SelectView({ field, choices }: Of<"select">): JSX.Element {
  const attributes = useField<HTMLSelectElement>(field);
  return (
    <Labelled field={field} id={attributes.id}>
      <select {...attributes}>
        {choices.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

export function CheckView({ label, isOn, action }: Of<"check">): JSX.Element {
  const [ref, { scene, send }] = [useRef<HTMLInputElement>(null), useShown()];
  useLayoutEffect(() => {
    if (ref.current) ref.current.checked = isOn;
  }, [scene]);
  return (
    <label class="check">
      <input ref={ref} type="checkbox" onChange={() => send(action)} />
      {label}
    </label>
  );
}

export function UploadView({ label, most }: Of<"upload">): JSX.Element {
  const [ref, { send }] = [useRef<HTMLInputElement>(null), useShown()];
  const read = async (input: HTMLInputElement): Promise<void> => {
    const bytes = await input.files?.[0]?.slice(0, most).arrayBuffer();
    input.value = "";
    if (bytes) send({ do: "file", bytes: [...new Uint8Array(bytes)] });
  };
  return (
    <div class="upload">
      <button type="button" class="quiet" onClick={() => ref.current?.click()}>
        {label}
      </button>
      <input ref={ref} type="file" hidden onChange={(event) => read(event.currentTarget)} />
    </div>
  );
}

export function DownloadView({ label, file: kind }: Of<"download">): JSX.Element {
  const { scene, words, file } = useShown();
  const [outcome, setOutcome] = useState({ scene, text: "", isError: false });
  const take = async (): Promise<void> => {
    const saved = await save(await file(kind), words);
    const isError = "error" in saved;
    setOutcome({ scene, text: isError ? saved.error : `✓ ${saved.name}`, isError });
  };
  return (
    <div>
      <button type="button" onClick={take}>
        {label}
      </button>
      <p class={outcome.isError ? "error" : "faint"} aria-live="polite">
        {outcome.scene === scene && outcome.text}
      </p>
    </div>
  );
}

export function BoardView({ label, columns, squares }: Of<"board">): JSX.Element {
  const { send } = useShown();
  return (
    <fieldset class="board" style={{ "--columns": columns }}>
      <legend>{label}</legend>
      <div>
        {squares.map(({ name, mark, isPicked, action }, cell) => (
          <button
            key={cell}
            type="button"
            disabled={!action}
            aria-label={`${name} ${mark ?? ""}`.trim()}
            aria-pressed={isPicked ?? undefined}
            onClick={() => action && send(action)}
          >
            {mark ? <Icon name={mark} /> : action && name}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
