import type { JSX } from 'preact';

export function Meter({
  label,
  value,
  max,
  text,
}: {
  label: string;
  value: number;
  max: number;
  text: string;
}): JSX.Element {
  return (
    <div class="meter" role="meter" aria-label={label} aria-valuenow={value} aria-valuemin={0} aria-valuemax={max}>
      <i style={{ width: `${(100 * value) / max}%` }} />
      <span>{text}</span>
    </div>
  );
}
