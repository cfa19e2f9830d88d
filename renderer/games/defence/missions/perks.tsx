import { Check, Coins, Heart, Lock, Sparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { listOf } from '../../../../core/formats/text.ts';
import { nameFrom, unitsOf, type Units } from '../../../../core/games/defence/units/units.ts';
import { describePerk } from '../../../../core/mods/describe-perk.ts';
import type { Perk } from '../../../../core/mods/mod.ts';
import { canBuy, isUnlocked, perkChains, purseOf, without } from '../../../../core/mods/perk-shop.ts';
import { changeProgress } from '../../../host/store.ts';
import { attempt } from '../../../host/toasts.ts';
import { playCue } from '../../../theme/mixer.ts';
import { skin } from '../../../theme/skin.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { counted } from '../../../ui/format.ts';
import { Portrait } from '../../../ui/portrait.tsx';
import { Star } from '../../../ui/stars.tsx';
import { towerName } from '../hud/wording.ts';
import type { ModDialogProps } from './props.ts';

export function PerksDialog({ variant: { mod, config }, progress, onClose }: ModDialogProps): JSX.Element {
  const units = useMemo(() => unitsOf(config, 'classic'), [config]);
  const purse = purseOf(progress, mod);
  const owned = purse.owned.map(({ id }) => id);
  const keep = (perks: string[]): void => attempt(changeProgress({ key: mod.key, perks }));
  const toggle = (perk: Perk): void => {
    if (owned.includes(perk.id)) keep(without(purse, perk));
    else if (canBuy(purse, perk)) keep([...owned, perk.id]);
    else playCue('refuseSound');
  };
  const close = (): void => {
    // The player has now been told of the perks that lapsed.
    if (purse.lapsed.length > 0) keep(owned);
    onClose();
  };
  const names = {
    tower: (id: string): string =>
      units.towers
        .filter((each) => each.id === id)
        .map((tower) => towerName(tower, skin.value.sections))
        .join(),
    spell: (id: string): string => units.spells.find((each) => each.id === id)?.name ?? id,
  };
  const perkName = (id: string): string => mod.perks.find((each) => each.id === id)?.name ?? nameFrom(id);
  return (
    <Dialog title="Perks" class="perks" onCancel={close}>
      <p class="row">
        <span class="star-count" role="status" aria-label="Stars to spend">
          <Star /> <b>{purse.starsLeft}</b> to spend
        </span>
        Perks help in every mission
        {mod.missions.some(({ rules }) => rules.game === 'wars') && ' but those of Tower Wars'}. Each needs the one
        above it. Click one that you own to get its stars back.
      </p>
      {purse.lapsed.length > 0 && (
        <p class="caution">
          This mod has changed, so you no longer have {listOf(purse.lapsed.map(perkName), 'and')}. Your stars are free
          to spend again.
        </p>
      )}
      <div class="perk-chains">
        {perkChains(mod).map((chain, index) => (
          <ol key={index}>
            {chain.map((perk, place) => {
              const [isOwned, isOpen] = [owned.includes(perk.id), isUnlocked(purse, perk)];
              return (
                <li key={perk.id}>
                  <Button
                    class="perk"
                    pressed={isOwned}
                    unavailable={!isOwned && !canBuy(purse, perk)}
                    onPress={() => toggle(perk)}
                  >
                    <PerkIcon perk={perk} units={units} />
                    <b>{perk.name}</b>
                    <span class="perk-price" role="img" aria-label={isOwned ? 'Owned' : counted(perk.stars, 'star')}>
                      {isOwned && <Check />}
                      {!isOpen && <Lock />}
                      {perk.stars} <Star />
                    </span>
                    <span class="perk-effects">
                      {describePerk(perk, names).map(({ changes, subject }, line) => (
                        <span key={line}>
                          <em>{changes}</em> <small>{subject}</small>
                        </span>
                      ))}
                      {perk.description && (
                        <small>
                          <i>{perk.description}</i>
                        </small>
                      )}
                      {!isOpen && perk.requires && perk.requires !== chain[place - 1]?.id && (
                        <small>Needs {perkName(perk.requires)}.</small>
                      )}
                    </span>
                  </Button>
                </li>
              );
            })}
          </ol>
        ))}
      </div>
      <footer>
        <Button disabled={owned.length === 0} onPress={() => keep([])}>
          Take all stars back
        </Button>
        <Button class="primary" autofocus onPress={close}>
          Done
        </Button>
      </footer>
    </Dialog>
  );
}

function PerkIcon({ perk, units }: { perk: Perk; units: Units }): JSX.Element {
  const tower = units.towers.find(({ id }) => id === perk.towers?.[0]);
  const look = tower?.looks[0] ?? units.spells.find(({ id }) => id === perk.spells?.[0])?.look;
  if (look) return <Portrait section={look} />;
  const Icon = perk.lives > 0 ? Heart : perk.money > 0 ? Coins : Sparkles;
  return <Icon class="portrait" />;
}
