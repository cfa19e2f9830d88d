import type { Level } from '../core/games/defence/rules/choices.ts';
import type { DefenceSetup } from '../core/games/defence/setup.ts';
import { withOnly } from '../core/games/defence/trial.ts';
import type { Mission, MissionRules, Perk } from '../core/mods/mod.ts';
import { bestOf, play, setupFor, type Campaign, type Run } from './campaign-runs.ts';

const MINUTES = { least: 5, most: 12 };
const LONGEST_LULL = 30;
/** The missions before this one, counted from 0, teach. They have to be easy, and one kind of tower may do. */
const FIRST_REAL = 3;
/** The share of its lives that the computer has to keep in those, on Normal. */
const EASY_LIVES = 0.9;
/** The first mission in which lazy play has to lose, even on Normal. */
const FIRST_DEMANDING = 6;
const STARS_A_MISSION = 2;

export interface Trial {
  campaign: Campaign;
  mission: Mission;
  index: number;
  seeds: readonly number[];
}

export interface Finding {
  /** For the table. */
  cell: string;
  faults: string[];
  best?: Run;
}

interface Check {
  heading: string;
  run(trial: Trial): Finding;
}

const SKIPPED: Finding = { cell: '-', faults: [] };

type CheckName = 'normal' | 'hard' | 'perks' | 'challenge' | 'idle' | 'single' | 'lazy';

export const CHECKS: Record<CheckName, Check> = {
  normal: { heading: 'Normal: wins, lives, minutes', run: onNormal },
  hard: {
    heading: 'Hard: wins, lives',
    run: (trial) => ({ cell: summary(setups(trial, 'hard').map((setup) => play(setup))), faults: [] }),
  },
  perks: {
    heading: 'Hard with perks',
    run: (trial) => winnable(setups(trial, 'hard', { perks: perksBy(trial) }), 'Hard is never won with perks'),
  },
  challenge: {
    heading: 'Challenge',
    run(trial) {
      const rules = trial.mission.challenge?.rules;
      if (!rules) return { cell: 'none', faults: ['it has no challenge'] };
      return winnable(setups(trial, 'normal', { rules }), 'its challenge is never won');
    },
  },
  idle: {
    heading: 'Idle',
    run({ campaign, mission }) {
      const games = [mission, ...(mission.challenge ? [mission.challenge] : [])];
      const winners = games.filter(({ rules }) => play(setupFor(campaign, rules, 'easy', 1), 'none').isWon);
      return allLose(
        winners.map(({ name }) => name),
        'building nothing wins',
      );
    },
  },
  single: { heading: 'One tower', run: (trial) => (trial.index < FIRST_REAL ? SKIPPED : withOneTower(trial)) },
  lazy: { heading: 'Lazy', run: (trial) => (trial.index < FIRST_DEMANDING ? SKIPPED : playedLazily(trial)) },
};

function setups(
  { campaign, mission, seeds }: Trial,
  level: Level,
  { rules = mission.rules, perks = [] }: { rules?: MissionRules; perks?: Perk[] } = {},
): DefenceSetup[] {
  return seeds.map((seed) => setupFor(campaign, rules, level, seed, perks));
}

function span(values: readonly number[], digits = 0): string {
  const [least, most] = [Math.min(...values).toFixed(digits), Math.max(...values).toFixed(digits)];
  return least === most ? least : `${least}-${most}`;
}

/** A loss counts as no lives. */
function summary(runs: readonly Run[]): string {
  return `${runs.filter(({ isWon }) => isWon).length}/${runs.length}, ${span(runs.map(({ lives }) => lives))}`;
}

function onNormal(trial: Trial): Finding {
  const runs = setups(trial, 'normal').map((setup) => play(setup));
  const wins = runs.filter(({ isWon }) => isWon);
  const minutes = wins.map((run) => run.minutes);
  const isHard = runs.some(({ lives }) => lives < EASY_LIVES * (trial.mission.rules.lives ?? 0));
  const faults = [
    wins.length * 2 <= runs.length && 'Normal is not won on most seeds',
    trial.index < FIRST_REAL && isHard && 'it costs too many lives for an early mission',
    minutes.some((time) => time < MINUTES.least || time > MINUTES.most) && `it lasts ${span(minutes, 1)} minutes`,
    wins.some(({ lull }) => lull > LONGEST_LULL) && `nothing is hit for over ${LONGEST_LULL} seconds`,
  ].filter((fault) => fault !== false);
  return { cell: `${summary(runs)}, ${wins.length > 0 ? span(minutes, 1) : '-'}`, faults, best: bestOf(runs) };
}

function winnable(games: readonly DefenceSetup[], fault: string): Finding {
  const runs = games.map((setup) => play(setup));
  return { cell: summary(runs), faults: bestOf(runs) ? [] : [fault] };
}

function allLose(winners: readonly string[], fault: string): Finding {
  return winners.length === 0
    ? { cell: 'loses', faults: [] }
    : { cell: 'WINS', faults: [`${fault}: ${winners.join(', ')}`] };
}

/** What a middling player could afford by then, bought cheapest first. */
function perksBy({ campaign, index }: Trial): Perk[] {
  let stars = index * STARS_A_MISSION;
  const bought: Perk[] = [];
  for (const perk of campaign.variant.mod.perks.toSorted((a, b) => a.stars - b.stars)) {
    if (perk.stars > stars || (perk.requires !== null && !bought.some(({ id }) => id === perk.requires))) continue;
    stars -= perk.stars;
    bought.push(perk);
  }
  return bought;
}

function withOneTower(trial: Trial): Finding {
  const games = setups(trial, 'hard');
  const wins = (id: string): boolean => games.some((setup) => play(withOnly(setup, [id])).isWon);
  return allLose((trial.mission.rules.towers ?? []).filter(wins), 'one tower wins on Hard');
}

function playedLazily(trial: Trial): Finding {
  const games = setups(trial, 'normal');
  const byCost = (games[0]?.rules.towers ?? []).toSorted((a, b) => a.cost - b.cost).map(({ id }) => id);
  const bare: MissionRules = { ...trial.mission.rules, towers: byCost.slice(0, 1), locked: 'all' };
  const styles = {
    'the cheapest tower without upgrades': setups(trial, 'normal', { rules: bare }),
    'the two cheapest towers': games.map((setup) => withOnly(setup, byCost.slice(0, 2))),
  };
  const winners = Object.entries(styles).filter(([, each]) => each.some((setup) => play(setup).isWon));
  return allLose(
    winners.map(([name]) => name),
    'lazy play wins on Normal',
  );
}
