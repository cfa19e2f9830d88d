import { Flag } from 'lucide-preact';
import { towerKindOf } from '../../../../core/games/defence/board.ts';
import { canAfford } from '../../../../core/games/defence/seat.ts';
import type { WaveDirector } from '../../../../core/games/defence/waves/wave-director.ts';
import { keyFor, keyLabel } from '../../../ui/hotkeys.ts';
import type { DefenceController } from '../controller.ts';
import { Gauge } from './gauge.tsx';
import type { ModeHud } from './mode-hud.tsx';
import { Results } from './results.tsx';
import { SpawnPanel } from './spawn-panel.tsx';
import { UndoButton } from './undo-button.tsx';
import { WaveBanner } from './wave-banner.tsx';
import { WavePanel } from './wave-panel.tsx';

/** After this many waves the player has seen all that the hints teach. */
const WAVES_TAUGHT = 2;

export function waveHud(controller: DefenceController, director: WaveDirector): ModeHud {
  const { state, rules } = controller.board;
  const written = rules.waves.waves.length;
  return {
    gauge:
      written === 0 ? null : (
        <Gauge label="Wave" tone="wave" icon={<Flag />}>
          {state.wave}
          <small> / {state.endless || state.wave > written ? '∞' : written}</small>
        </Gauge>
      ),
    banner: state.isOver ? null : <WaveBanner controller={controller} />,
    panel:
      written === 0 ? (
        <UndoButton controller={controller} />
      ) : (
        <WavePanel controller={controller} director={director} />
      ),
    bar: rules.sandbox ? <SpawnPanel controller={controller} /> : null,
    creepOffer: () => null,
    results: <Results game={controller.session.game} seat={controller.seat} />,
    tutorial: { setting: 'hints', stages: WAVES_TAUGHT, holdsGame: false, hint: () => hintFor(controller) },
    isTarget: () => false,
  };
}

/** Each hint follows from the state of the game, so it is there exactly until the player has done what it says. */
function hintFor({ seat, board, tool, selected }: DefenceController): string | null {
  const { state } = board;
  if (state.wave === 0) {
    if (board.towers.length === 0) {
      return tool.value === null
        ? 'Creeps walk from the pit to your fort. Pick a tower in the shop above.'
        : 'Build it beside the road. At a bend, its circle covers more of it.';
    }
    const canBuyMore = seat.shop.some((kind) => canAfford(seat, towerKindOf(board, { kind }).cost));
    return `${canBuyMore ? 'Build more if you like, then start' : 'Start'} the wave with the button below, or ${keyLabel(keyFor('startWave'))}.`;
  }
  if (state.waveRunning && state.wave === 1)
    return 'Each kill pays, and each creep that gets through costs a life. You can build at any time.';
  const hasUpgraded = board.towers.some(({ levels }) => levels.some((level) => level > 0));
  if (hasUpgraded || board.towers.length === 0) return null;
  return selected.length > 0
    ? 'Each upgrade shows its value before and after.'
    : 'Click a tower to upgrade it, aim it or sell it.';
}
