import {
  BookOpen,
  Flame,
  Footprints,
  HeartPulse,
  Magnet,
  Navigation,
  Shield,
  Sword,
  Swords,
  Zap,
  type LucideIcon,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { matchName } from '../../../core/formats/text.ts';
import { levelOf } from '../../../core/games/horde/growth.ts';
import type { Horde } from '../../../core/games/horde/horde.ts';
import { STATS, WEAPONS, type Powerup } from '../../../core/games/horde/model.ts';
import { weaponStats } from '../../../core/games/horde/weapons.ts';
import type { Match } from '../../play/match.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { percent, plain } from '../../ui/format.ts';
import { moveFocus } from '../../ui/gamepad.ts';
import { keyFor, keyLabel } from '../../ui/hotkeys.ts';

export const POWERUP_WORDS: Record<Powerup, { name: string; about: string; icon: LucideIcon }> = {
  SLASH: { name: 'Slash', about: 'Sweeps towards the cursor', icon: Sword },
  PILLARS: { name: 'Fire pillars', about: 'Flames circle you', icon: Flame },
  LIGHTNING: { name: 'Lightning', about: 'Strikes enemies near you', icon: Zap },
  KNIVES: { name: 'Knives', about: 'Fly through all in their way', icon: Navigation },
  SPEED: { name: 'Swift boots', about: 'Move faster', icon: Footprints },
  WISDOM: { name: 'Wisdom', about: 'More from every orb', icon: BookOpen },
  MIGHT: { name: 'Might', about: 'All damage rises', icon: Swords },
  MAGNET: { name: 'Lodestone', about: 'Draws orbs from further away', icon: Magnet },
  ARMOUR: { name: 'Armour', about: 'Stops a share of all damage', icon: Shield },
  RECOVERY: { name: 'Recovery', about: 'Regain health every second', icon: HeartPulse },
};

function figuresAt({ setup }: Horde, powerup: Powerup, level: number): string[] {
  const [weapon, stat] = [matchName(powerup, WEAPONS), matchName(powerup, STATS)];
  if (stat) return [(stat === 'RECOVERY' ? plain : percent)(level * setup.rules[stat].perLevel)];
  if (!weapon || level === 0) return [];
  const { damage, cooldown, count } = weaponStats(setup, weapon, level);
  return [`${plain(damage)} damage`, `every ${plain(cooldown)} s`, `×${count}`];
}

export function LevelUp({ match }: { match: Match<Horde> }): JSX.Element {
  const game = match.watch();
  useEffect(() => {
    // A key that was already held for walking repeats, and must not run through the choices.
    const onKey = ({ code, repeat }: KeyboardEvent): void => {
      const by =
        Number([keyFor('hordeRight'), 'ArrowRight'].includes(code)) -
        Number([keyFor('hordeLeft'), 'ArrowLeft'].includes(code));
      if (by !== 0 && !repeat) moveFocus(by);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  return (
    <Dialog title={`Level ${game.state.hero.level - game.state.choicesOwed}`} class="level-up">
      <div class="row">
        {game.state.offer.map((powerup, index) => {
          const { name, about, icon: Icon } = POWERUP_WORDS[powerup];
          const level = levelOf(game, powerup);
          const before = figuresAt(game, powerup, level);
          return (
            <Button key={powerup} autofocus={index === 0} onPress={() => match.send({ type: 'choose', powerup })}>
              <Icon />
              <h2>{name}</h2>
              <span class="caution">
                {level === 0 ? 'New' : `Level ${level + 1} of ${game.setup.rules[powerup].maxLevel}`}
              </span>
              <small>{about}</small>
              {figuresAt(game, powerup, level + 1).map(
                (after, line) =>
                  after !== before[line] && (
                    <small key={line}>
                      {before[line] && `${before[line]} → `}
                      <b>{after}</b>
                    </small>
                  ),
              )}
            </Button>
          );
        })}
      </div>
      <p class="aside">
        Click one, or choose with {keyLabel(keyFor('hordeLeft'))} and {keyLabel(keyFor('hordeRight'))} and press Enter.
      </p>
    </Dialog>
  );
}
