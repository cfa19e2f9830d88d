import { builtInTowerOf, creepLook, towerLook } from '../../../core/formats/theme/looks.ts';
import { TOWER_KEYS, type BattleLook } from '../../../core/formats/theme/keys.ts';
import { creepKindOf, isTeamAlive } from '../../../core/games/defence/board.ts';
import type { DefenceEvent } from '../../../core/games/defence/events.ts';
import type { Seat } from '../../../core/games/defence/seat.ts';
import { playCue, playSound, type Channel } from '../../theme/mixer.ts';
import { skin } from '../../theme/skin.ts';
import type { Impact } from './view/area-effects.ts';
import { chargeOf, effectLook } from './view/hit-effects.ts';

/** How much higher a fully charged tower sounds. */
const CHARGED_RISE = 0.6;

/** The events that always sound the same. */
const TRAIT_SOUNDS = {
  deflected: 'deflectSound',
  shieldBroken: 'shieldBreakSound',
  healed: 'healSound',
  dashed: 'dashSound',
} as const;

function playBattleSound(key: keyof BattleLook | null, channel: Channel = 'traits', rate = 1): void {
  if (key) playSound(skin.peek().sections.BATTLE[key], channel, rate);
}

/** Only the player's own board is heard. */
export function playEventSound({ board, team }: Seat, event: DefenceEvent): void {
  if (event.board !== board.index) return;
  const { sections } = skin.peek();
  switch (event.type) {
    case 'fired': {
      const charge = event.tower === null ? 0 : chargeOf(board.towersById.get(event.tower));
      return playSound(towerLook(sections, event.look).sound, 'battle', 1 + CHARGED_RISE * charge);
    }
    case 'impact':
      return playImpact(event);
    case 'effect': {
      const look = effectLook(event.effect);
      return playBattleSound(look.sound, 'traits', look.rate?.(event.effect, board));
    }
    case 'deflected':
    case 'shieldBroken':
    case 'healed':
    case 'dashed':
      return playBattleSound(TRAIT_SOUNDS[event.type]);
    case 'spawned':
    case 'hatched':
      if (creepKindOf(board, event).boss) playBattleSound('bossSound', 'boss');
      return event.type === 'hatched' ? playBattleSound('hatchSound') : undefined;
    case 'killed':
      return playSound(creepLook(sections, creepKindOf(board, event).look).dieSound, 'battle');
    case 'incoming':
      return playSound(creepLook(sections, creepKindOf(board, event).look).incomingSound, 'order');
    case 'escaped':
      return playSound(creepLook(sections, creepKindOf(board, event).look).escapeSound, 'alert');
    case 'actionStarted':
      return playSound(towerLook(sections, event.look)[`${event.action}Sound`], 'order');
    case 'cast':
      return playBattleSound('spellSound', 'order');
    case 'undone':
      return playBattleSound('undoSound', 'order');
    case 'earned':
      return playBattleSound('coinSound');
    case 'waveStarted':
      if (event.bonus > 0) playBattleSound('coinSound', 'order');
      return playCue('waveSound');
    case 'waveCleared':
      return board.state.isOver ? undefined : playCue('clearSound');
    case 'ended':
      return playCue(isTeamAlive(board.state, team) ? 'victorySound' : 'defeatSound');
    default:
      return;
  }
}

function playImpact({ look: section, attack, area, radius, path }: Impact): void {
  if (attack === 'pulse') return playBattleSound('pulseSound');
  if (path.length > 0) playBattleSound(area === 'chain' ? 'chainSound' : 'pierceSound');
  // A beam lands as it is fired, and has been heard.
  if (attack === 'beam') return;
  const { sections } = skin.peek();
  const look = towerLook(sections, section);
  if (look.projectileSound || TOWER_KEYS.projectileSound.scope.includes(builtInTowerOf(sections, section), look))
    playSound(look.projectileSound, 'battle');
  else if (radius > 0 || attack === 'lob') playBattleSound('blastSound', 'battle');
}
