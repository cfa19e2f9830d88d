import { Ban, Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { safeText } from '../../../../core/formats/safe-text.ts';
import { listOf } from '../../../../core/formats/text.ts';
import { towerKindOf, type Board } from '../../../../core/games/defence/board.ts';
import { boostedAt } from '../../../../core/games/defence/parts/auras.ts';
import { canAfford } from '../../../../core/games/defence/seat.ts';
import { skin } from '../../../theme/skin.ts';
import type { ActionId } from '../../../ui/bindings.ts';
import { Button } from '../../../ui/button.tsx';
import { Portrait } from '../../../ui/portrait.tsx';
import { Price } from '../../../ui/price.tsx';
import type { DefenceController } from '../controller.ts';
import { describeRefusal } from '../refusals.ts';
import { upgradedStats, type Buyer, type UpgradeOffer } from '../upgrade-offers.ts';
import { changesBetween } from './stat-lines.ts';
import { descriptionOf, STRATEGY_WORDS, towerName } from './wording.ts';

const MOST_PIPS = 8;

interface UpgradeButtonProps {
  controller: DefenceController;
  offer: UpgradeOffer;
  hotkey: ActionId | undefined;
}

export function UpgradeButton({ controller, offer, hotkey }: UpgradeButtonProps): JSX.Element {
  const { seat, board, hoveredUpgrade } = controller;
  const { line, upgrade, buyers, example, refusal, rulesOut } = offer;
  // A button that is bought may be disabled or moved, and is then never told that the pointer has left.
  const endHover = (): void => {
    if (hoveredUpgrade.peek() === line) hoveredUpgrade.value = null;
  };
  useEffect(() => endHover, [line, refusal === null]);

  const kind = example && towerKindOf(board, example.tower);
  const { length } = (kind?.upgrades[example?.line ?? line] ?? upgrade).levels;
  // The pips show the tower that is furthest behind.
  const bought = buyers.reduce(
    (least, buyer) => Math.min(least, buyer.tower.levels[buyer.line] ?? 0),
    example?.tower.levels[example.line] ?? length,
  );
  const cost = refusal ? (example?.level.cost ?? 0) : buyers.reduce((sum, { level }) => sum + level.cost, 0);
  const nextName = kind && buyers.length === 1 ? towerName(kind, skin.value.sections, [bought + 1]) : 'Upgrade';
  const title = upgrade.name === null ? nextName : safeText(upgrade.name);
  const look = example?.level.changes.look;
  const isLocked = refusal?.code === 'upgradeLocked';

  return (
    <Button
      class={upgrade.id === null ? 'upgrade' : 'upgrade wordy'}
      hotkey={hotkey}
      silent
      disabled={refusal !== null}
      unavailable={controller.session.isWatching || !canAfford(seat, cost) || buyers.every(({ tower }) => tower.busy)}
      onHover={(over) => (hoveredUpgrade.value = over ? line : null)}
      onPress={() =>
        controller.command(
          ...buyers.map((each) => ({ type: 'upgrade', tower: each.tower.id, line: each.line }) as const),
        )
      }
    >
      <span class="upgrade-name">
        {look && <Portrait section={look} />}
        <b title={title}>{buyers.length > 1 ? `${title} ×${buyers.length}` : title}</b>
        {upgrade.id === null && (
          <span class="pips" role="img" aria-label={`level ${bought} of ${length}`}>
            {length > MOST_PIPS
              ? `${bought}/${length}`
              : Array.from({ length }, (_, index) => <i key={index} class={index < bought ? 'bought' : ''} />)}
          </span>
        )}
      </span>
      <span class="upgrade-change">
        {!example && (upgrade.id === null ? 'Fully upgraded' : 'Bought')}
        {example && refusal && (
          <span class="upgrade-note">
            {isLocked ? <Lock /> : <Ban />} {describeRefusal(refusal)}
          </span>
        )}
        {example && (!refusal || isLocked) && changesOf(board, example, upgrade.name, descriptionOf(upgrade))}
        {rulesOut.length > 0 && (
          <span class="upgrade-note caution">
            <Ban /> Rules out {safeText(listOf(rulesOut, 'and'))}
          </span>
        )}
      </span>
      {example && (!refusal || isLocked) && <Price amount={cost} short={!canAfford(seat, cost)} />}
    </Button>
  );
}

/** The figures count the auras that the tower stands in, as those above them do. */
function changesOf(board: Board, buyer: Buyer, name: string | null, description: string | null): JSX.Element {
  const { tower, level } = buyer;
  const [before, after] = [boostedAt(board, tower, tower.stats), boostedAt(board, tower, upgradedStats(buyer))];
  const { figures, gained, lost } = changesBetween(before, after, board.rules);
  const { strategy } = level.changes;
  if (strategy && strategy !== tower.strategy) gained.push(`Aims at ${STRATEGY_WORDS[strategy].about}`);
  const isSame = !strategy && JSON.stringify(before) === JSON.stringify(after);
  return (
    <>
      {description && <span class="upgrade-note">{description}</span>}
      {figures.map(({ label, was, value }) => (
        <span key={label}>
          {label !== name && `${label} `}
          {was} → <b>{value}</b>
        </span>
      ))}
      {lost.map((part) => (
        <del class="upgrade-note">{part}</del>
      ))}
      {gained.map((part) => (
        <b class="upgrade-note">{part}</b>
      ))}
      {isSame && !description && 'No change'}
    </>
  );
}
