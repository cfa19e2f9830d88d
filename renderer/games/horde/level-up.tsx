import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { levelOf } from '../../../core/games/horde/growth.ts';
import type { Horde } from '../../../core/games/horde/horde.ts';
import type { Session } from '../../session/session.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { moveFocus } from '../../ui/gamepad.ts';
import { keyFor, keyLabel } from '../../ui/hotkeys.ts';
import { figuresAt, POWERUP_WORDS } from './powerups.ts';

export function LevelUp({ session, onMenu }: { session: Session<Horde>; onMenu: () => void }): JSX.Element {
  const game = session.watch();
  const reached = game.state.hero.level - game.state.choicesOwed;
  const { tripleLevel, blastLevel } = game.setup.rules.DRAGON;
  useLayoutEffect(() => {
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
    <Dialog isPartOfGame title={`Level ${reached}`} class="level-up" onCancel={onMenu}>
      {reached === tripleLevel && <p class="caution">Your dragon has grown, and now spits three at a time.</p>}
      {reached === blastLevel && <p class="caution">Your dragon has grown, and its fire now explodes.</p>}
      <div class="row">
        {game.state.offer.map((powerup, index) => {
          const { name, about, icon: Icon } = POWERUP_WORDS[powerup];
          const level = levelOf(game, powerup);
          const before = figuresAt(game.setup, powerup, level);
          return (
            <Button key={powerup} autofocus={index === 0} onPress={() => session.send({ type: 'choose', powerup })}>
              <Icon />
              <h2>{name}</h2>
              <span class="caution">
                {level === 0 ? 'New' : `Level ${level + 1} of ${game.setup.rules[powerup].maxLevel}`}
              </span>
              <small>{about}</small>
              {Object.entries(figuresAt(game.setup, powerup, level + 1)).map(
                ([label, after]) =>
                  after !== before[label] && (
                    <small key={label}>
                      {label} {before[label] && `${before[label]} → `}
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
