import { classicRules } from './rules/classic.ts';
import type { DefenceConfig } from './rules/config.ts';
import { rosterRules } from './rules/roster.ts';
import type { Rules } from './rules/rules.ts';

/** A game of the menu: the one engine, given its own data. */
export interface Mode {
  title: string;
  /** The config files that its rules are made from. */
  reads: readonly (keyof DefenceConfig)[];
  rules(config: DefenceConfig): Rules;
}

const classic: Mode = { title: 'Classic', reads: ['towers', 'waves', 'classic', 'rosterCreeps'], rules: classicRules };
const roster: Mode = { title: 'Grid', reads: ['rosterTowers', 'rosterCreeps'], rules: rosterRules };

function sandboxOf(mode: Mode): Mode {
  return { ...mode, title: 'Sandbox', rules: (config) => ({ ...mode.rules(config), sandbox: true }) };
}

export const MODES = { classic, sandboxClassic: sandboxOf(classic), sandboxGrid: sandboxOf(roster) };
export type ModeId = keyof typeof MODES;

/** The modes that can be won or lost, and so simulated. */
export const SCORED_MODES = ['classic'] as const satisfies ModeId[];
