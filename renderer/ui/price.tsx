import type { JSX } from 'preact';
import { compact } from './format.ts';

export function Price({ amount, short = false }: { amount: number; short?: boolean }): JSX.Element {
  return <span class={`price ${short ? 'short' : ''}`}>{compact(amount)}</span>;
}
