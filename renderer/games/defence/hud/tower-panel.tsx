import type { JSX } from 'preact';
import { towerKindOf } from '../../../../core/games/defence/board.ts';
import { effectiveStats } from '../../../../core/games/defence/parts/auras.ts';
import { ownerOf } from '../../../../core/games/defence/seat.ts';
import type { Action, Tower } from '../../../../core/games/defence/state.ts';
import { attacks, damagePerSecond } from '../../../../core/games/defence/units/describe.ts';
import { lookOf, refundFor } from '../../../../core/games/defence/upgrades.ts';
import { skin } from '../../../theme/skin.ts';
import { Button } from '../../../ui/button.tsx';
import { compact, counted } from '../../../ui/format.ts';
import { Price } from '../../../ui/price.tsx';
import type { DefenceController } from '../controller.ts';
import { KEY_COUNTS, keysOf } from '../keys.ts';
import { upgradeOffer, type UpgradeOffer } from '../upgrade-offers.ts';
import { seatStyle } from './seats.ts';
import { Targeting } from './targeting.tsx';
import { PartList, StatGrid, UnitHeader } from './unit-parts.tsx';
import { UpgradeButton } from './upgrade-button.tsx';
import { builtTowerDescription, builtTowerName } from './wording.ts';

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

export function TowerPanel(props: PanelProps): JSX.Element {
  return props.towers[0].owner === props.controller.session.seat ? (
    <OwnTowers {...props} />
  ) : (
    <PartnerTower {...props} />
  );
}

function PartnerTower({ controller: { board, session }, towers: [tower] }: PanelProps): JSX.Element {
  const kind = towerKindOf(board, tower);
  return (
    <section key={tower.id} class="details" aria-label="Selected tower">
      <UnitHeader
        look={lookOf(kind, tower)}
        name={builtTowerName(kind, skin.value.sections, tower)}
        about={`Belongs to ${seatStyle(ownerOf(board, tower), session).name}`}
      />
      <StatGrid stats={effectiveStats(board, tower)} own={tower.stats} />
      <PartList stats={tower.stats} rules={board.rules} />
    </section>
  );
}

function OwnTowers({ controller, towers }: PanelProps): JSX.Element {
  const [{ board }, [tower]] = [controller, towers];
  const { rules } = board;
  const kind = towerKindOf(board, tower);
  const total = (measure: (each: Tower) => number): number => towers.reduce((sum, each) => sum + measure(each), 0);
  const [kills, damage] = [total((each) => each.kills), total((each) => each.damageDealt)];
  const isArmed = towers.some(({ stats }) => attacks(stats));
  const deeds = isArmed ? `${counted(kills, 'kill')} · ${compact(Math.round(damage))} damage` : null;

  // A few upgrades keep their places and keys. Of many, those that can be bought come first, and take the keys.
  const offers = kind.upgrades.flatMap((_, line) => upgradeOffer(rules, towers, line) ?? []);
  const first = offers.filter(({ refusal }) => offers.length <= KEY_COUNTS.upgrades || refusal === null);
  const isLocked = ({ refusal }: UpgradeOffer): number => Number(refusal?.code === 'upgradeLocked');
  const rest = offers.filter((offer) => !first.includes(offer)).sort((a, b) => isLocked(b) - isLocked(a));

  const description = builtTowerDescription(kind, tower);
  return (
    <section key={tower.id} class="details" aria-label="Selected tower">
      <UnitHeader
        look={lookOf(kind, tower)}
        name={towers.length > 1 ? `${towers.length} towers` : builtTowerName(kind, skin.value.sections, tower)}
        about={workOf(towers) ?? deeds}
      >
        <Button
          class="sell"
          hotkey={`${keysOf(rules)}Sell`}
          silent
          disabled={controller.session.isWatching || rules.canSell === false}
          onPress={() => controller.command(...towers.map(({ id }) => ({ type: 'sell', tower: id }) as const))}
        >
          Sell <Price amount={total((each) => refundFor(rules, each))} />
        </Button>
      </UnitHeader>
      {towers.length === 1 ? (
        <StatGrid stats={effectiveStats(board, tower)} own={tower.stats} />
      ) : (
        isArmed && (
          <p class="aside">
            {compact(Math.round(total((each) => damagePerSecond(effectiveStats(board, each)))))} damage/s together
          </p>
        )
      )}
      {first.map((offer, place) => (
        <UpgradeButton
          key={offer.line}
          controller={controller}
          offer={offer}
          hotkey={place < KEY_COUNTS.upgrades ? `${keysOf(rules)}Upgrade${place + 1}` : undefined}
        />
      ))}
      <Targeting controller={controller} towers={towers} />
      {towers.length === 1 && description && <p class="aside description">{description}</p>}
      {towers.length === 1 && <PartList stats={tower.stats} rules={rules} />}
      {rest.map((offer) => (
        <UpgradeButton key={offer.line} controller={controller} offer={offer} hotkey={undefined} />
      ))}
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
