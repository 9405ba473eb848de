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
  return (
    <fieldset class="segmented" aria-label={props.label}>
      {(Object.keys(props.choices) as Choice[]).map((choice) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === props.chosen}
          onClick={() => choice === props.chosen || props.onChoose(choice)}
        >
          {props.choices[choice]}
        </button>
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
  children: ComponentChildren;
}

export function Button({ onClick, label, repeats, children, ...rest }: ButtonProps): VNode {
  const look = repeats ? `repeats ${rest.class ?? ""}` : rest.class;
  return (
    <button type="button" class={look} aria-label={label} aria-disabled={!onClick} onClick={() => onClick?.()}>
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

export function Select<Choice extends string | number>({
  label,
  choices,
  chosen,
  onChoose,
}: SelectProps<Choice>): VNode {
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
  onChange: (value: bigint) => void;
  children?: ComponentChildren;
}

export function Counter({ label, value, least, onChange, children }: CounterProps): VNode {
  const t = commonText.value;
  return (
    <div class="counter inline">
      <span>{label}</span>
      <Button repeats label={t.less(label)} onClick={value > least ? () => onChange(value - 1n) : undefined}>
        −
      </Button>
      <output aria-label={label}>{value}</output>
      <Button repeats label={t.more(label)} onClick={() => onChange(value + 1n)}>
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
      <div class="sheet">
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
export function Form(props: { class?: string; onSubmit: () => void; children: ComponentChildren }): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form class={props.class} onSubmit={submit}>
      {props.children}
    </form>
  );
}

/** For fields that hold notation and not prose. */
export const AS_TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;
