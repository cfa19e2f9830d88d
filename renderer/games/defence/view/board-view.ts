import { elementAt } from '../../../../core/element-at.ts';
import { OVERLAY_TICKS } from '../../../../core/formats/theme/playback.ts';
import type { ThemeSections } from '../../../../core/formats/theme/theme.ts';
import { creepKindOf, type Board } from '../../../../core/games/defence/board.ts';
import type { Defence } from '../../../../core/games/defence/defence.ts';
import type { DefenceEvent } from '../../../../core/games/defence/events.ts';
import { TICK_MS } from '../../../../core/games/defence/quantities.ts';
import { settings } from '../../../host/store.ts';
import type { Session } from '../../../session/session.ts';
import { flare, floatingText, playOnce, ripple, sparks } from '../../../stage/common-effects.ts';
import { Effects } from '../../../stage/effects.ts';
import type { Painter } from '../../../stage/painter.ts';
import { PALETTE } from '../../../theme/palette.ts';
import { skin } from '../../../theme/skin.ts';
import { compact } from '../../../ui/format.ts';
import { creepSize, SPRITE_SIZE, type BoardContext } from './context.ts';
import { CreepsView } from './creeps.ts';
import { drawProjectiles } from './projectiles.ts';
import { TowersView } from './towers.ts';
import { beam, glowOf, shotLanding, SPLASH_TICKS, splashRing } from './weapon-effects.ts';

const STILL_DEATH_TICKS = 10;

/** Draws one board, and turns its events into visual effects. */
export class BoardView {
  private readonly towers = new TowersView();
  private readonly creeps = new CreepsView();
  private readonly effects = new Effects<BoardContext>();
  private drawnAt: number | undefined;
  private noFlashes = false;

  /** A thumbnail is another player's board, shown small: it gets no numbers or sparks. */
  constructor(
    private readonly session: Session<Defence>,
    readonly index: number,
    private readonly isThumbnail = false,
  ) {}

  private get board(): Board {
    return elementAt(this.session.game.boards, this.index);
  }

  /** `overlay` draws over the towers and creeps, and under the effects. */
  draw(painter: Painter, element: Element, elapsedMs: number, overlay?: (context: BoardContext) => void): void {
    const { time, blend } = this.session;
    const elapsed = Math.max(0, time - (this.drawnAt ?? time));
    this.drawnAt = time;
    this.noFlashes = this.isThumbnail || settings.peek().reducedFlashes;
    const context = { painter, board: this.board, time, elapsed, blend, noFlashes: this.noFlashes };
    painter.setViewport(element, context.board.map.width);
    this.towers.draw(context);
    this.creeps.draw(context);
    drawProjectiles(context);
    overlay?.(context);
    this.effects.draw(context, { game: elapsed, real: elapsedMs / TICK_MS });
  }

  react(event: DefenceEvent): void {
    if (event.board !== this.index) return;
    const { board, effects } = this;
    const { sections } = skin.peek();
    const time = this.session.game.tick;
    switch (event.type) {
      case 'fired':
        if (event.tower !== null) this.towers.recordShot(board.towersById.get(event.tower), event.at, time);
        if (event.attack === 'beam')
          effects.add(beam(sections[event.look], event.from, event.target, event.at), 'information');
        return;
      case 'shotEnded':
        return effects.add(shotLanding(sections[event.look], event.from, event.at));
      case 'impact':
        this.creeps.recordHits(event.hit, time);
        return this.showImpact(sections, event);
      case 'killed':
        return this.showDeath(sections, event);
      case 'escaped':
        effects.add(ripple(event.at, PALETTE.danger, 3), 'information');
        if (!board.rules.sandbox) effects.add(floatingText('-1', event.at, PALETTE.danger, 0.7), 'information');
        return;
      case 'actionStarted': {
        const overlay = sections[event.look][`${event.action}Ani`];
        if (overlay)
          effects.add(
            playOnce(overlay, event.at, SPRITE_SIZE, { hold: OVERLAY_TICKS, limit: OVERLAY_TICKS }),
            'information',
          );
        return effects.add(ripple(event.at, PALETTE.accent, 1.5));
      }
      case 'upgraded':
        return effects.add(ripple(event.at, PALETTE.money, 1.8));
      case 'sold':
        if (event.refund > 0)
          effects.add(floatingText(`+${compact(event.refund)}`, event.at, PALETTE.money, 0.55), 'information');
        return;
      default:
        return;
    }
  }

  private showImpact(
    sections: ThemeSections,
    { look: section, at, radius }: Extract<DefenceEvent, { type: 'impact' }>,
  ): void {
    const look = sections[section];
    if (radius > 0) this.effects.add(splashRing(look, at, radius), 'information');
    if (this.noFlashes || !this.effects.hasRoomFor('decoration')) return;
    const glow = glowOf(look, radius > 0 ? 'splash' : 'shot');
    this.effects.add(
      radius > 0
        ? flare(at, glow, 2.2 * radius, SPLASH_TICKS, 0.6)
        : flare(at, glow, look.shot === 'ORBIT' ? 1.2 : 0.55, 4),
    );
    this.effects.add(sparks(at, glow, radius > 0 ? 7 : 2, radius > 0 ? radius : 0.35));
  }

  private showDeath(sections: ThemeSections, event: Extract<DefenceEvent, { type: 'killed' }>): void {
    if (!this.effects.hasRoomFor('information')) return;
    const { dieAni } = sections[creepKindOf(this.board, event).look];
    if (dieAni)
      this.effects.add(
        playOnce(dieAni, event.at, creepSize(this.board.rules), { hold: STILL_DEATH_TICKS }),
        'information',
      );
    if (event.reward > 0 && !this.isThumbnail)
      this.effects.add(floatingText(`+${compact(event.reward)}`, event.at, PALETTE.money));
  }
}
