import { Lock, LockOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { towerKindOf } from '../../../../core/games/defence/board.ts';
import { canAfford } from '../../../../core/games/defence/seat.ts';
import type { Action, Tower } from '../../../../core/games/defence/state.ts';
import { lookOf, nextLevel, refundFor, withChanges } from '../../../../core/games/defence/upgrades.ts';
import { skin } from '../../../theme/skin.ts';
import { Button } from '../../../ui/button.tsx';
import { compact, counted } from '../../../ui/format.ts';
import { Portrait } from '../../../ui/portrait.tsx';
import { Price } from '../../../ui/price.tsx';
import type { DefenceController } from '../controller.ts';
import { keysOf, StatGrid } from './shop.tsx';
import { changesBetween, STRATEGY_WORDS, towerName } from './wording.ts';

interface PanelProps {
  controller: DefenceController;
  /** The first one is described; commands go to all. */
  towers: [Tower, ...Tower[]];
}

const WORK: Record<Action['kind'], string> = {
  build: 'Building…',
  upgrade: 'Upgrading…',
  sell: 'Selling…',
  changestrategy: 'Changing strategy…',
};
const MOST_PIPS = 8;

export function TowerPanel(props: PanelProps): JSX.Element {
  const { controller, towers } = props;
  const [{ board }, [tower]] = [controller, towers];
  const kind = towerKindOf(board, tower);
  const total = (measure: (each: Tower) => number): number => towers.reduce((sum, each) => sum + measure(each), 0);
  const deeds = `${counted(
    total(({ kills }) => kills),
    'kill',
  )} · ${compact(Math.round(total(({ damageDealt }) => damageDealt)))} damage`;
  return (
    <section class="details" aria-label="Selected tower">
      <header>
        <Portrait section={lookOf(kind, tower)} />
        <div>
          <h2>{towers.length > 1 ? `${towers.length} towers` : towerName(kind, skin.value.sections, tower.levels)}</h2>
          <p>{workOf(towers) ?? deeds}</p>
        </div>
        <Button
          class="sell"
          hotkey={`${keysOf(board.rules)}Sell`}
          silent
          onPress={() => controller.command(...towers.map(({ id }) => ({ type: 'sell', tower: id }) as const))}
        >
          Sell <Price amount={total((each) => refundFor(board.rules, each))} />
        </Button>
      </header>
      {towers.length === 1 && <StatGrid stats={tower.stats} />}
      {kind.upgrades.map((_, line) => (
        <UpgradeButton key={line} {...props} line={line} />
      ))}
      {towers.every((each) => each.stats.attack === 'burst') ? (
        <p class="aside">It fires in all eight directions.</p>
      ) : (
        <Targeting {...props} />
      )}
    </section>
  );
}

/** What the towers are busy with, if any are. */
function workOf(towers: readonly Tower[]): string | undefined {
  const actions = towers.flatMap(({ busy }) => busy?.action.kind ?? []);
  const [first] = actions;
  if (!first) return undefined;
  const work = actions.every((action) => action === first) ? WORK[first] : 'Busy…';
  return actions.length === towers.length ? work : `${work} ${actions.length} of ${towers.length}`;
}

/** A tower's targeting, or what it is being changed to. */
function aimOf(tower: Tower): Pick<Tower, 'strategy' | 'lock'> {
  return tower.busy?.action.kind === 'changestrategy' ? tower.busy.action : tower;
}

function UpgradeButton({ controller, towers, line }: PanelProps & { line: number }): JSX.Element {
  const { seat, board } = controller;
  // A line with a name means something else on each kind of tower; one without is simply the next level.
  const alike = towers.filter(
    (tower) => tower.kind === towers[0].kind || towerKindOf(board, tower).upgrades[line]?.name === null,
  );
  const open = alike.flatMap((tower) => {
    const level = nextLevel(towerKindOf(board, tower), tower.levels, line);
    return level ? [{ tower, level }] : [];
  });
  const { tower, level } = open[0] ?? { tower: towers[0], level: undefined };
  const kind = towerKindOf(board, tower);
  const { name = null, levels = [] } = kind.upgrades[line] ?? {};
  // The pips show the tower that is furthest behind.
  const bought = Math.min(
    ...(open.length > 0 ? open.map((each) => each.tower) : [tower]).map((each) => each.levels[line] ?? 0),
  );
  const cost = open.reduce((sum, each) => sum + each.level.cost, 0);
  const changes = level ? changesBetween(tower.stats, withChanges(tower.stats, level.changes)) : [];
  const title = name ?? (level && open.length === 1 ? towerName(kind, skin.value.sections, [bought + 1]) : 'Upgrade');

  return (
    <Button
      class="upgrade"
      hotkey={`${keysOf(board.rules)}Upgrade${line + 1}`}
      silent
      disabled={!level}
      unavailable={!canAfford(seat, cost) || open.every((each) => each.tower.busy)}
      onHover={(over) => (controller.hoveredUpgrade.value = over ? line : null)}
      onPress={() =>
        controller.command(...open.map((each) => ({ type: 'upgrade', tower: each.tower.id, line }) as const))
      }
    >
      <span class="upgrade-name">
        <b>{open.length > 1 ? `${title} ×${open.length}` : title}</b>
        <span class="pips" role="img" aria-label={`level ${bought} of ${levels.length}`}>
          {levels.length > MOST_PIPS
            ? `${bought}/${levels.length}`
            : levels.map((_, index) => <i key={index} class={index < bought ? 'bought' : ''} />)}
        </span>
      </span>
      <span class="upgrade-change">
        {changes.map(({ label, was, value }) => (
          <span key={label}>
            {label !== name && `${label} `}
            {was} → <b>{value}</b>
          </span>
        ))}
        {changes.length === 0 && (level ? 'No change' : 'Fully upgraded')}
      </span>
      {level && <Price amount={cost} short={!canAfford(seat, cost)} />}
    </Button>
  );
}

function Targeting({ controller, towers }: PanelProps): JSX.Element {
  const { rules } = controller.board;
  const aims = towers.map(aimOf);
  // A choice shows as made only when every tower has it.
  const locked = aims.every(({ lock }) => lock);
  const aim = (change: Partial<ReturnType<typeof aimOf>>): void => {
    const commands = towers.flatMap((tower) => {
      const before = aimOf(tower);
      const { strategy, lock } = { ...before, ...change };
      const isChanged = strategy !== before.strategy || lock !== before.lock;
      return isChanged ? [{ type: 'aim', tower: tower.id, strategy, lock } as const] : [];
    });
    controller.command(...commands);
  };
  const next = (rules.strategies.indexOf(aimOf(towers[0]).strategy) + 1) % rules.strategies.length;
  return (
    <div class="targeting" role="group" aria-label="Targeting">
      {rules.strategies.map((strategy, index) => (
        <Button
          key={strategy}
          label={`${STRATEGY_WORDS[strategy].name}: ${STRATEGY_WORDS[strategy].about}`}
          // Classic has one key, which always stands on the next choice.
          hotkey={keysOf(rules) === 'grid' ? `gridAim${index + 1}` : index === next ? 'classicAim' : undefined}
          pressed={aims.every((each) => each.strategy === strategy)}
          silent
          onPress={() => aim({ strategy })}
        >
          {STRATEGY_WORDS[strategy].name}
        </Button>
      ))}
      {rules.canLock && (
        <Button
          label="Lock: stay on a target until it dies or leaves"
          hotkey="gridLock"
          pressed={locked}
          silent
          onPress={() => aim({ lock: !locked })}
        >
          {locked ? <Lock /> : <LockOpen />} Lock
        </Button>
      )}
    </div>
  );
}
