import type { ComponentChildren, JSX } from 'preact';
import { compact } from '../../../ui/format.ts';

const EXACT_BELOW = 10_000_000;

export function gaugeFigure(value: number): string {
  return compact(value, EXACT_BELOW);
}

interface GaugeProps {
  label: string;
  tone: string;
  icon: JSX.Element;
  children: ComponentChildren;
}

export function Gauge({ label, tone, children, icon }: GaugeProps): JSX.Element {
  return (
    <div class={`gauge ${tone}`} title={label}>
      {icon}
      <span role="group" aria-label={label}>
        {children}
      </span>
    </div>
  );
}
