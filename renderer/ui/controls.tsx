import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { keysOf } from '../../core/formats/text.ts';
import { Button } from './button.tsx';

export interface Choice<T> {
  value: T;
  label: string;
}

export function choicesOf(items: readonly { id: string; name: string }[]): Choice<string>[] {
  return items.map(({ id, name }) => ({ value: id, label: name }));
}

export interface Chosen<T> {
  value: T;
  onChange: (value: T) => void;
}

interface ChoiceProps<T> extends Chosen<T> {
  label: string;
  choices: readonly Choice<T>[];
}

/** A row of buttons, one of them pressed. */
export function Segments<T extends string | number>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <div class="segments" role="group" aria-label={label}>
      {choices.map((choice) => (
        <Button key={choice.value} pressed={choice.value === value} onPress={() => onChange(choice.value)}>
          {choice.label}
        </Button>
      ))}
    </div>
  );
}

/** Segments under their label, with what the chosen one means. */
export function LabelledChoice<T extends string | number>({
  meaning,
  ...segments
}: ChoiceProps<T> & { meaning: string }): JSX.Element {
  return (
    <div class="choice">
      <h3>{segments.label}</h3>
      <Segments<T> {...segments} />
      <p class="aside">{meaning}</p>
    </div>
  );
}

interface TabsProps<Name extends string> {
  label: string;
  tabs: Record<Name, unknown>;
  chosen: Signal<Name>;
}

/** Chooses one key of `tabs`, each of which is its own label. */
export function Tabs<Name extends string>({ label, tabs, chosen }: TabsProps<Name>): JSX.Element {
  const choices = keysOf(tabs).map((name) => ({ value: name, label: name }));
  return (
    <Segments<Name> label={label} value={chosen.value} choices={choices} onChange={(name) => (chosen.value = name)} />
  );
}

export function Field({
  label,
  children,
}: {
  label: string;
  children: (id: string) => ComponentChildren;
}): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

export function Select<T extends string>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  const pick = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    const picked = currentTarget.value as T;
    // Reset to the current value: a choice that only starts an action, or is refused, must not stay selected.
    currentTarget.value = value;
    onChange(picked);
  };
  return (
    <Field label={label}>
      {(id) => (
        <select id={id} value={value} onChange={pick}>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface ValueProps<T> extends Chosen<T> {
  label: string;
}

export function Switch({ label, value, onChange }: ValueProps<boolean>): JSX.Element {
  return (
    <label class="switch" onMouseDown={(event) => event.preventDefault()}>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        // After a mouse click, Space belongs to the game again.
        onClick={({ currentTarget }) => currentTarget.matches(':focus-visible') || currentTarget.blur()}
      />
      {label}
    </label>
  );
}

interface RangeProps extends ValueProps<number> {
  min: number;
  max: number;
  step?: number | 'any';
}

export function Slider({ label, value, onChange, shown, ...range }: RangeProps & { shown: string }): JSX.Element {
  const filled = `${(100 * (value - range.min)) / (range.max - range.min || 1)}%`;
  return (
    <Field label={label}>
      {(id) => (
        <span class="slider">
          <input
            id={id}
            type="range"
            {...range}
            value={value}
            aria-valuetext={shown}
            style={{ '--filled': filled }}
            onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
          />
          <span aria-hidden="true">{shown}</span>
        </span>
      )}
    </Field>
  );
}

export function NumberBox({ label, value, onChange, min, max, step = 1 }: RangeProps): JSX.Element {
  // What is being typed is kept apart from the value, or a HUD that redraws would wipe it.
  const [draft, setDraft] = useState<string | null>(null);
  const commit = ({ currentTarget: { valueAsNumber: typed } }: { currentTarget: HTMLInputElement }): void => {
    setDraft(null);
    if (!Number.isNaN(typed)) onChange(Math.max(min, Math.min(max, step === 1 ? Math.round(typed) : typed)));
  };
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="number"
          min={min}
          max={max}
          step={step}
          value={draft ?? value}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onChange={commit}
          onKeyDown={({ code, currentTarget }) => code === 'Enter' && currentTarget.blur()}
        />
      )}
    </Field>
  );
}

interface TextBoxProps extends ValueProps<string> {
  maxLength?: number;
  placeholder?: string;
  onEnter?: () => void;
}

export function TextBox({ label, value, onChange, maxLength = 60, placeholder, onEnter }: TextBoxProps): JSX.Element {
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="text"
          maxLength={maxLength}
          placeholder={placeholder}
          value={value}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
          onKeyDown={({ key, isComposing, repeat }) => key === 'Enter' && !isComposing && !repeat && onEnter?.()}
        />
      )}
    </Field>
  );
}
