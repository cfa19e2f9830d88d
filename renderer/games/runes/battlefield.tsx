import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Character } from '../../../core/games/runes/model.ts';
import type { Runes } from '../../../core/games/runes/runes.ts';
import { toast } from '../../host/toasts.ts';
import type { Session } from '../../session/session.ts';
import { Stage, type Draw } from '../../stage/stage.tsx';
import type { Context } from '../../theme/canvas.ts';
import { playCue } from '../../theme/mixer.ts';
import { skin } from '../../theme/skin.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { Button } from '../../ui/button.tsx';
import { topDialog } from '../../ui/dialog.tsx';
import { ARROWS, isTyping } from '../../ui/hotkeys.ts';
import { pointIn } from '../../ui/pointer.ts';
import { drawFrame } from '../../ui/portrait.tsx';
import { backdropOf } from './backdrops.ts';
import type { RunesController } from './controller.ts';
import { ARENA, BOARD, cardBox, placed, SCENE } from './layout.ts';
import { Face, SkillText, TraitText } from './pictures.tsx';
import { BattleStatus } from './battle-status.tsx';
import type { BattleView } from './view.ts';

interface Props {
  session: Session<Runes>;
  controller: RunesController;
}

/** The number pad adds the diagonals. */
const STEPS: typeof ARROWS = { ...ARROWS, Numpad7: [-1, -1], Numpad9: [1, -1], Numpad1: [-1, 1], Numpad3: [1, 1] };

/** The level's backdrop also fills the window, dim and out of focus. */
const SURROUNDINGS = { alpha: 0.3, blur: 0.006, size: 1.05 };

export function Battlefield({ session, controller, view }: Props & { view: BattleView }): JSX.Element {
  const scene = useRef<HTMLDivElement>(null);
  const draw: Draw = (painter, elapsedMs) => {
    if (scene.current) view.draw(painter, scene.current, elapsedMs);
  };
  const { setup, state } = session.watch();
  const backdrop = backdropOf(skin.value.sections.RUNES, setup.mission, state.level);
  const drawSurroundings = (context: Context): void => {
    Object.assign(context, {
      globalAlpha: SURROUNDINGS.alpha,
      filter: `blur(${SURROUNDINGS.blur * context.canvas.width}px)`,
    });
    if (backdrop) drawFrame(context, skin.value, backdrop, 0, { x: 0, y: 0 }, SURROUNDINGS.size);
  };
  return (
    <>
      <Backdrop picture={null} draw={drawSurroundings} inputs={[backdrop]} />
      <div class="boards battle">
        <div class="board-frame">
          <div class="board" ref={scene} style={{ '--columns': SCENE.width, '--rows': SCENE.height }}>
            <div class="lair" style={placed(ARENA)}>
              <Backdrop picture={backdrop} />
            </div>
            <BattleStatus session={session} />
            <Stones session={session} controller={controller} />
            <Team session={session} />
          </div>
        </div>
        <Stage draw={draw} />
      </div>
    </>
  );
}

function Stones({ session, controller }: Props): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const step = STEPS[event.code];
      const grips =
        event.code === 'Enter' && !event.repeat && (event.target === board.current || event.target === document.body);
      if (isTyping(event) || topDialog() || document.querySelector('.explanation') || !(step ?? grips)) return;
      event.preventDefault();
      board.current?.focus();
      session.paused.value = false;
      if (step) controller.nudge(...step);
      else controller.toggle();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [controller]);
  return (
    <div
      class="stones"
      ref={board}
      role="application"
      aria-label="Stones"
      aria-description="Arrow keys move; Enter picks a stone up and puts it down."
      tabIndex={0}
      style={placed(BOARD)}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        session.paused.value = false;
        controller.press(pointIn(event, BOARD));
      }}
      // A pause stops the drift's clock, so it has to stop the stone too.
      onPointerMove={(event) => session.paused.value || controller.drag(pointIn(event, BOARD))}
      onPointerUp={() => controller.release(session.paused.value)}
      onLostPointerCapture={() => controller.release(true)}
    />
  );
}

/** A member's skill, laid over the stones. */
function Explanation({
  member,
  isCaptain,
  onClose,
}: {
  member: Character;
  isCaptain: boolean;
  onClose: () => void;
}): JSX.Element {
  useLayoutEffect(() => {
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.code !== 'Escape' || topDialog()) return;
      event.preventDefault();
      onClose();
    };
    // Ahead of the hotkeys, where Esc opens the menu.
    addEventListener('keydown', closeOnEscape, { capture: true });
    return () => removeEventListener('keydown', closeOnEscape, { capture: true });
  }, []);
  return (
    <div class="explanation" style={placed(BOARD)}>
      <Button onPress={onClose}>
        <h2>{member.name}</h2>
        <SkillText character={member} />
        {isCaptain && <TraitText character={member} />}
        <small>Click or press Esc to close</small>
      </Button>
    </div>
  );
}

function Team({ session }: Pick<Props, 'session'>): JSX.Element {
  const { setup, state } = session.watch();
  const { figures } = setup.mission;
  const explained = useSignal<number | null>(null);
  const member = explained.value === null ? null : setup.team[explained.value];
  const use = (slot: number): void => {
    explained.value = null;
    session.send({ type: 'skill', slot }, (refusal) => {
      if (refusal === null) return void (session.paused.value = false);
      playCue('refuseSound');
      toast(`${refusal}.`);
    });
  };
  return (
    <>
      {member && (
        <Explanation member={member} isCaptain={explained.value === 0} onClose={() => (explained.value = null)} />
      )}
      {setup.team.map((character, slot) => {
        const left = state.cooldowns[slot] ?? 0;
        const status = !figures ? '' : state.active.includes(slot) ? 'Active' : left === 0 ? 'Ready' : `In ${left}`;
        const explain = (): void => void (explained.value = figures && explained.value !== slot ? slot : null);
        return (
          character && (
            <div key={slot} class={`member ${status.toLowerCase()}`} style={placed(cardBox(slot))}>
              <Button
                label={`${character.name}${status && `, ${status}`}`}
                hotkey={figures ? `runesSkill${slot + 1}` : undefined}
                silent
                onPress={({ shiftKey }) => (shiftKey ? explain() : use(slot))}
                onRightClick={explain}
              >
                <Face character={character} />
                <small>{status || character.name}</small>
              </Button>
            </div>
          )
        );
      })}
    </>
  );
}
