import { pickFrom } from '../../play/random.ts';
import { findCombos, ROWS, rowOf, RUNES, settle } from './board.ts';
import { changeHealth, end, land, livingFoes, nextEnemyAttack } from './fight.ts';
import { bigComboBonuses, comboCount, healingOf, hitsOf } from './formulas.ts';
import type { Battle, RunesState, Standing } from './model.ts';
import { applyAtOnce, endSkills, traitEffects } from './powers.ts';

export const TICK_MS = 50;
export const TICKS_PER_SECOND = 1000 / TICK_MS;

/** How long each thing takes to show, in ticks. */
export const PACE = { combo: 8, rowFallen: 2, landing: 3, hit: 4, enemyAttack: 10, nextLevel: 24 };

export function fillGaps(state: RunesState): void {
  state.stones = state.stones.map(
    (stone) => stone ?? { id: state.nextId++, rune: pickFrom(state.random, RUNES) ?? 'heart', weathered: false },
  );
}

export function enterLevel({ setup, state }: Standing, level: number): void {
  state.level = level;
  state.foes = (setup.mission.levels[level] ?? []).map(({ health, firstCountdown }) => ({
    health,
    countdown: firstCountdown,
  }));
}

export function beginClearing({ state }: Battle): void {
  Object.assign(state, {
    phase: 'clearing',
    wait: PACE.landing,
    held: null,
    trail: [],
    matched: [],
    cleared: [],
    attackers: [],
  });
}

/** Does the next thing of a turn: matches, healing, the team's attacks, and then the enemies'. */
export function advance(battle: Battle): void {
  const { state } = battle;
  switch (state.phase) {
    case 'ready':
      // An enemy with no countdown strikes as it arrives.
      if (nextEnemyAttack(battle)) state.wait = PACE.enemyAttack;
      return;
    case 'drifting':
      return beginClearing(battle);
    case 'clearing':
      return clear(battle);
    case 'attacking':
      return attack(battle);
    case 'defending':
      if (nextEnemyAttack(battle)) state.wait = PACE.enemyAttack;
      else finishTurn(battle);
      return;
    case 'advancing':
      finishTurn(battle);
      enterLevel(battle, state.level + 1);
      battle.emit({ type: 'levelStarted' });
      nextEnemyAttack(battle);
  }
}

function clear(battle: Battle): void {
  const { state } = battle;
  const gaps = state.stones.flatMap((stone, cell) => (stone ? [] : [cell]));
  if (state.matched.length === 0 && gaps.length > 0) {
    settle(state.stones);
    const deepest = rowOf(state.stones.lastIndexOf(null));
    fillGaps(state);
    state.wait = PACE.landing + PACE.rowFallen * Math.min(ROWS, deepest + 1);
    return;
  }
  if (state.matched.length === 0) state.matched = findCombos(state.stones.map((stone) => stone?.rune ?? null));
  const combo = state.matched.shift();
  if (!combo) return beginAttacks(battle);
  for (const cell of combo.cells) state.stones[cell] = null;
  state.cleared.push(combo);
  state.wait = PACE.combo;
  battle.emit({ type: 'combo', ...combo, count: comboCount(battle, state.cleared) });
}

function beginAttacks(battle: Battle): void {
  const { state } = battle;
  state.bestCombo = Math.max(state.bestCombo, comboCount(battle, state.cleared));
  const healed = changeHealth(battle, healingOf(battle, state.cleared));
  if (healed > 0) battle.emit({ type: 'healed', amount: healed });
  state.hits = hitsOf(battle, state.cleared);
  state.attackers = [...new Set(state.hits.map(({ slot }) => slot))];
  [state.phase, state.wait] = ['attacking', PACE.hit];
}

function attack(battle: Battle): void {
  const { setup, state } = battle;
  const living = livingFoes(battle);
  const hit = living.length > 0 ? state.hits.shift() : undefined;
  if (hit) {
    state.wait = PACE.hit;
    return land(battle, hit);
  }
  state.hits = [];
  if (living.length === 0) {
    if (state.level + 1 >= setup.mission.levels.length) return end(battle, 'won');
    [state.phase, state.wait] = ['advancing', PACE.nextLevel];
    return;
  }
  for (let delays = bigComboBonuses(battle, state.cleared).length; delays > 0; delays--) {
    living.reduce((soonest, foe) => (foe.standing.countdown < soonest.standing.countdown ? foe : soonest)).standing
      .countdown++;
  }
  for (const { standing } of living) standing.countdown--;
  [state.phase, state.wait] = ['defending', PACE.hit];
}

function finishTurn(battle: Battle): void {
  const { setup, state } = battle;
  for (const effect of traitEffects(setup, 'pattern')) applyAtOnce(battle, effect, 0);
  for (let count = livingFoes(battle).reduce((sum, { enemy }) => sum + enemy.weathers, 0); count > 0; count--) {
    const stone = pickFrom(
      state.random,
      state.stones.filter((each) => each && !each.weathered),
    );
    if (stone) stone.weathered = true;
  }
  endSkills(battle);
  state.cooldowns = state.cooldowns.map((turns) => Math.max(0, turns - 1));
  Object.assign(state, { phase: 'ready', wait: 0, turn: state.turn + 1 });
}
