import type { ComponentChildren, JSX, Ref } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameMap } from '../../../core/formats/map-file.ts';
import { topDialog } from '../../ui/dialog.tsx';
import { ARROWS, isTyping } from '../../ui/hotkeys.ts';
import { pointIn } from '../../ui/pointer.ts';
import type { Commander } from './commander.ts';
import { Ground } from './view/ground.tsx';

interface BoardProps {
  map: GameMap;
  background: string | Blob | null;
  grid?: boolean;
  outline?: boolean;
  elementRef?: Ref<HTMLDivElement>;
  children?: ComponentChildren;
}

/** As large as its parent allows, in the map's proportions. */
export function Board({
  map,
  background,
  grid = false,
  outline = false,
  elementRef,
  children,
}: BoardProps): JSX.Element {
  return (
    <div class="board-frame">
      <div class="board" ref={elementRef} style={{ '--columns': map.width, '--rows': map.height }}>
        <Ground map={map} background={background} grid={grid} outline={outline} />
        {children}
      </div>
    </div>
  );
}

const FREE_KEY_STEP = 0.25;

/** Lies over the player's own board and takes the mouse, and the arrow keys and Enter in its place. */
export function BoardInput({ commander }: { commander: Commander }): JSX.Element {
  const { map } = commander.session.game.setup;
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => steerByKey(commander, event);
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [commander]);

  return (
    <div
      class="board-input"
      role="application"
      aria-label="Field"
      aria-description="Arrow keys move the cursor, and Enter builds or selects."
      tabIndex={0}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        commander.press(pointIn(event, map), event.shiftKey);
      }}
      onPointerMove={(event) => {
        commander.byKeyboard = false;
        commander.move(pointIn(event, map));
      }}
      onPointerUp={() => commander.release()}
      onPointerCancel={() => commander.release()}
      onPointerLeave={() => (commander.pointer.value = null)}
      onDblClick={() => commander.selectAlike()}
      onContextMenu={(event) => {
        event.preventDefault();
        commander.cancel();
      }}
    >
      <GhostLabel commander={commander} />
    </div>
  );
}

function steerByKey(commander: Commander, event: KeyboardEvent): void {
  if (isTyping(event) || topDialog()) return;
  const { map, rules } = commander.board;
  const at = commander.pointer.value ?? { x: Math.floor(map.width / 2) + 0.5, y: Math.floor(map.height / 2) + 0.5 };
  const arrow = ARROWS[event.code];
  if (arrow) {
    const step = rules.placement === 'grid' ? 1 : FREE_KEY_STEP;
    const within = (value: number, size: number): number => Math.max(0.5, Math.min(size - 0.5, value));
    commander.byKeyboard = true;
    commander.move({ x: within(at.x + arrow[0] * step, map.width), y: within(at.y + arrow[1] * step, map.height) });
    document.querySelector<HTMLElement>('.board-input')?.focus();
    event.preventDefault();
  } else if (event.code === 'Enter' && event.target instanceof Element && event.target.matches('.board-input')) {
    commander.press(at, event.shiftKey);
    commander.release();
  }
}

/** Says why a tower cannot go where its ghost is. */
function GhostLabel({ commander }: { commander: Commander }): JSX.Element | null {
  const { ghost, board } = commander;
  if (!ghost?.refusal) return null;
  const [across, down] = [ghost.x / board.map.width, (ghost.y + (ghost.y > 1.5 ? -1 : 1)) / board.map.height];
  return (
    <span
      class="ghost-label"
      style={{
        left: `${across * 100}%`,
        top: `${down * 100}%`,
        translate: `${-Math.min(1, Math.max(0, across)) * 100}% -50%`,
      }}
    >
      {ghost.refusal}
    </span>
  );
}
