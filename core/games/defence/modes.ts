import { classicRules } from './rules/classic.ts';
import type { DefenceConfig } from './rules/config.ts';
import { survivorRules, warsRules, type Lineup } from './rules/grid-games.ts';
import { rosterRules } from './rules/roster.ts';
import type { Rules } from './rules/rules.ts';

/** A game of the menu: the one engine, given its own data. */
export interface Mode {
  title: string;
  isSandbox?: boolean;
  /** The config files that its rules are made from. */
  reads: readonly (keyof DefenceConfig)[];
  /** The map that it is offered on first. */
  map: string;
  rules(config: DefenceConfig, lineup?: Lineup): Rules;
}

const ROSTER = ['rosterTowers', 'rosterCreeps', 'units'] as const;
const GRID_MAP = 'bastion';

const classic: Mode = {
  title: 'Classic',
  reads: ['towers', 'waves', 'classic', 'rosterCreeps', 'units'],
  map: 'outpost',
  rules: classicRules,
};
const survivor: Mode = {
  title: 'Survivor',
  reads: [...ROSTER, 'survivor', 'survivorWaves'],
  map: GRID_MAP,
  rules: survivorRules,
};
const wars: Mode = { title: 'Tower Wars', reads: [...ROSTER, 'wars'], map: GRID_MAP, rules: warsRules };

function sandboxOf(mode: Omit<Mode, 'title'>): Mode {
  return { ...mode, title: 'Sandbox', isSandbox: true, rules: (config) => ({ ...mode.rules(config), sandbox: true }) };
}

export const MODES = {
  classic,
  survivor,
  wars,
  sandboxClassic: sandboxOf(classic),
  sandboxGrid: sandboxOf({ reads: ROSTER, map: GRID_MAP, rules: (config) => rosterRules(config) }),
};
export type ModeId = keyof typeof MODES;

/** The modes that can be won or lost, and so simulated. */
export const SCORED_MODES = ['classic', 'survivor', 'wars'] as const satisfies ModeId[];
