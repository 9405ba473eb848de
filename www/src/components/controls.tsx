// The small controls that every room uses.
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { commonText } from "../text/common";
import "./controls.css";

interface SegmentedProps<Choice extends string> {
  label: string;
  choices: Partial<Record<Choice, string>>;
  chosen: Choice | null;
  onChoose: (choice: Choice) => void;
  children?: ComponentChildren;
}

export function Segmented<Choice extends string>(props: SegmentedProps<Choice>): VNode {
  const { choices, chosen, onChoose } = props;
  return (
    <fieldset class="segmented" aria-label={props.label}>
      {(Object.keys(choices) as Choice[]).map((choice) => (
        <Button key={choice} pressed={choice === chosen} onClick={() => choice === chosen || onChoose(choice)}>
          {choices[choice]}
        </Button>
      ))}
      {props.children}
    </fieldset>
  );
}

interface ButtonProps {
  /** Without one the button is shown as unavailable, but keeps the focus if it has it. */
  onClick: (() => void) | undefined;
  class?: string;
  label?: string;
  /** Whether it is meant to be pressed in quick succession. Other controls take a double click as one. */
  repeats?: boolean;
  pressed?: boolean;
  /** Whether it is the one to press next. */
  next?: boolean;
  /** Whether it opens a dialog. */
  opens?: boolean;
  children: ComponentChildren;
}

export function Button({ onClick, label, repeats, pressed, opens, next, children, ...rest }: ButtonProps): VNode {
  const look = [repeats && "repeats", rest.class ?? (next && "primary")].filter(Boolean).join(" ");
  const aria = { "aria-label": label, "aria-pressed": pressed, "aria-haspopup": opens && ("dialog" as const) };
  return (
    <button
      type="button"
      class={look}
      {...aria}
      data-next={next || undefined}
      aria-disabled={!onClick}
      onClick={() => onClick?.()}
    >
      {children}
    </button>
  );
}

export function Submit({ children }: { children: ComponentChildren }): VNode {
  return (
    <button type="submit" class="primary">
      {children}
    </button>
  );
}

interface SelectProps<Choice> {
  label?: string;
  choices: [choice: Choice, words: string][];
  chosen: Choice;
  onChoose: (choice: Choice) => void;
}

export function Select<Choice extends string | number>(props: SelectProps<Choice>): VNode {
  const { label, choices, chosen, onChoose } = props;
  const choose = (place: number): void => choices[place] && onChoose(choices[place][0]);
  return (
    <select aria-label={label} value={chosen} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
      {choices.map(([choice, words]) => (
        <option key={choice} value={choice}>
          {words}
        </option>
      ))}
    </select>
  );
}

export function Checkbox(props: {
  checked: boolean;
  onChange: (on: boolean) => void;
  children: ComponentChildren;
}): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={props.checked} onChange={() => props.onChange(!props.checked)} />
      {props.children}
    </label>
  );
}

interface CounterProps {
  label: string;
  value: bigint;
  least: bigint;
  most?: bigint;
  onChange: (value: bigint) => void;
  /** Stands for the number, where it can be typed too. */
  field?: VNode;
  children?: ComponentChildren;
}

export function Counter({ label, value, least, most, onChange, field, children }: CounterProps): VNode {
  const t = commonText.value;
  return (
    <div class="counter inline">
      <span>{label}</span>
      <Button repeats label={t.less(label)} onClick={value > least ? () => onChange(value - 1n) : undefined}>
        −
      </Button>
      {field ?? <output aria-label={label}>{value}</output>}
      <Button repeats label={t.more(label)} onClick={value === most ? undefined : () => onChange(value + 1n)}>
        +
      </Button>
      {children}
    </div>
  );
}

interface DialogProps {
  title: ComponentChildren;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, children, ...rest }: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    // Dragging a selection out past the edge clicks the backdrop too, so the press must have begun there.
    let pressed: EventTarget | null = null;
    const closeFromBackdrop = (event: Event): unknown =>
      event.target === dialog && pressed === dialog && dialog?.close();
    dialog?.addEventListener("pointerdown", (event) => {
      pressed = event.target;
    });
    dialog?.addEventListener("click", closeFromBackdrop);
    dialog?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog
      ref={ref}
      {...rest}
      aria-labelledby={id}
      onClose={(event) => event.target === event.currentTarget && onClose()}
    >
      <div class="sheet column">
        <header>
          <h2 id={id}>{title}</h2>
          <button type="button" class="quiet" aria-label={commonText.value.close} onClick={onClose}>
            ✕
          </button>
        </header>
        {children}
      </div>
    </dialog>
  );
}

/** A form whose fields work with Enter. Browsers do not submit one while an input method is composing. */
export function Form(props: { id?: string; class?: string; onSubmit: () => void; children: ComponentChildren }): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form id={props.id} class={props.class} onSubmit={submit}>
      {props.children}
    </form>
  );
}

/** For fields that hold notation and not prose. */
const AS_TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

type Typed = { value: string; onInput: (event: { currentTarget: { value: string } }) => void };

/** The attributes of a field that holds `value`, and passes on what is typed. */
export const bindText = (value: string, onText: (text: string) => void): Typed => ({
  value,
  onInput: (event) => onText(event.currentTarget.value),
});
export const bindCode = (value: string, onText: (text: string) => void): Typed => ({
  ...AS_TYPED,
  ...bindText(value, onText),
});
