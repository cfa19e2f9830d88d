import type { Horde } from '../../../core/games/horde/horde.ts';
import { kindOf, type HordeEvent } from '../../../core/games/horde/model.ts';
import { settings } from '../../host/store.ts';
import { PICTURE_TO_RADIUS, skin } from '../../theme/skin.ts';
import type { ActionContext, ActionEffects } from '../../stage/action-view.ts';
import { easeOut, timedEffect } from '../../stage/effects.ts';
import { flare, floatingText, playOnce, ripple, sparks } from '../../stage/common-effects.ts';
import { playCue, playSound } from '../../theme/mixer.ts';
import { PALETTE } from '../../theme/palette.ts';
import { straight, type Pen } from '../../theme/strokes.ts';
import { compact } from '../../ui/format.ts';

const BOLT: Pen[] = [
  { stroke: { kind: 'wobble', thickness: 4, amplitude: 7, detail: 1 }, rgb: 0x6a35e0, alpha: 0.9 },
  { stroke: { kind: 'wobble', thickness: 1.2, amplitude: 7, detail: 1 }, rgb: 0xffffff, alpha: 1 },
];

export function react(game: Horde, event: HordeEvent, { effects, flash }: ActionEffects): void {
  const { sections } = skin.peek();
  const { HORDE } = sections;
  switch (event.type) {
    case 'slashed': {
      const angle = Math.atan2(event.direction.y, event.direction.x);
      const sweep = timedEffect<ActionContext>(5, 'game', ({ painter, at }, progress) => {
        painter.animation(
          'air',
          HORDE.slash,
          progress * 5,
          at(game.state.hero),
          2 * event.range * (0.8 + 0.2 * easeOut(progress)),
          { angle: angle + 0.6 * (easeOut(progress) - 0.7), alpha: 0.85 * (1 - progress ** 2) },
        );
      });
      effects.add(sweep, 'information');
      return playSound(HORDE.slashSound, 'battle');
    }
    case 'bolt':
      effects.add(
        timedEffect(5, 'game', ({ painter, time }, progress) =>
          painter.stroke(
            BOLT,
            straight({ x: event.at.x + 0.6, y: event.at.y - 5 }, event.at),
            Math.floor(time),
            Math.min(1, 4 * (1 - progress)),
          ),
        ),
        'information',
      );
      return playSound(HORDE.boltSound, 'battle');
    case 'blast':
      return effects.add(
        settings.peek().reducedFlashes
          ? ripple(event.at, PALETTE.money, 2 * event.radius)
          : flare(event.at, PALETTE.money, 2.6 * event.radius, 7),
      );
    case 'hit':
      flash(event.enemy);
      effects.add(sparks(event.at, PALETTE.white, 2, 0.4));
      return effects.add(floatingText(compact(Math.round(event.damage)), event.at, PALETTE.white, 0.32));
    case 'killed': {
      const { look, radius } = kindOf(game, event);
      if (sections[look].dieAni)
        effects.add(playOnce(sections[look].dieAni, event.at, radius * PICTURE_TO_RADIUS, { hold: 6 }));
      return playSound(sections[look].dieSound, 'battle');
    }
    case 'hurt':
      effects.add(ripple({ ...game.state.hero }, PALETTE.danger, 2), 'information');
      return playSound(HORDE.heroHurtSound, 'alert');
    case 'pickedUp':
      return playSound(HORDE.pickupSound, 'battle');
    case 'levelUp':
      effects.add(ripple({ ...game.state.hero }, PALETTE.money, 5), 'information');
      return playSound(HORDE.levelSound, 'alert');
    case 'waveStarted':
      return playCue('waveSound');
    case 'waveEnded':
      return playCue('clearSound');
    case 'ended':
      return playCue('defeatSound');
  }
}
