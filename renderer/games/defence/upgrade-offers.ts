import { towerKindOf } from '../../../core/games/defence/board.ts';
import type { DefenceRefusal } from '../../../core/games/defence/refusals.ts';
import type { Rules } from '../../../core/games/defence/rules/rules.ts';
import type { Tower } from '../../../core/games/defence/state.ts';
import type { Stats, TowerKind, UpgradeLevel, UpgradeLine } from '../../../core/games/defence/units/kinds.ts';
import { nextLevel, upgradeRefusal, withChanges } from '../../../core/games/defence/upgrades.ts';

/** One tower's next level of an upgrade, and which of its own lines that is. */
export interface Buyer {
  tower: Tower;
  line: number;
  level: UpgradeLevel;
}

/** One upgrade, as it is offered to a selection of towers. */
export interface UpgradeOffer {
  /** Of the first tower. */
  line: number;
  upgrade: UpgradeLine;
  /** The towers that may buy it now, money aside. */
  buyers: Buyer[];
  /** The tower whose figures are shown: a buyer, or failing that one that has yet to buy it. */
  example: Buyer | undefined;
  /** Why there are no buyers. */
  refusal: DefenceRefusal | null;
  /** The names of the upgrades that buying it would rule out. */
  rulesOut: string[];
}

export function upgradeOffer(
  rules: Rules,
  towers: readonly [Tower, ...Tower[]],
  line: number,
): UpgradeOffer | undefined {
  const kindOf = (tower: Tower): TowerKind => towerKindOf({ rules }, tower);
  const upgrade = kindOf(towers[0]).upgrades[line];
  if (!upgrade) return undefined;
  const lacking = towers.flatMap((tower): Buyer[] => {
    const kind = kindOf(tower);
    const own = tower.kind === towers[0].kind ? line : matchingLine(kind, upgrade, line);
    const level = nextLevel(kind, tower.levels, own);
    return level ? [{ tower, line: own, level }] : [];
  });
  const refusalOf = (buyer: Buyer): DefenceRefusal | null =>
    upgradeRefusal(kindOf(buyer.tower), buyer.tower.levels, buyer.line);
  const buyers = lacking.filter((buyer) => refusalOf(buyer) === null);
  const example = buyers[0] ?? lacking[0];
  const rulesOut = new Set(buyers.flatMap((buyer) => ruledOutBy(kindOf(buyer.tower), buyer)));
  const refusal = example ? refusalOf(example) : ({ code: 'fullyUpgraded' } as const);
  return { line, upgrade, buyers, example, refusal, rulesOut: [...rulesOut] };
}

export function upgradedStats({ tower, level }: Buyer): Stats {
  return withChanges(tower.stats, level.changes);
}

/**
 * The same upgrade on another kind of tower, or -1. The lines of the older files have no ids: one with a name means
 * something else on each kind, and one without is simply the next level.
 */
function matchingLine({ upgrades }: TowerKind, { id, name }: UpgradeLine, line: number): number {
  if (id !== null) return upgrades.findIndex((other) => other.id === id);
  return name === null && upgrades[line]?.name === null ? line : -1;
}

function ruledOutBy(kind: TowerKind, { tower, line }: Buyer): string[] {
  const rivals = kind.upgrades[line]?.excludes ?? [];
  return rivals
    .filter((rival) => upgradeRefusal(kind, tower.levels, rival)?.code !== 'upgradeExcluded')
    .flatMap((rival) => kind.upgrades[rival]?.name ?? []);
}
