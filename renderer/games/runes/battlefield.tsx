import { useSignal } from '@preact/signals';
import { Heart, Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { driftTicks } from '../../../core/games/runes/drift.ts';
import { livingFoes } from '../../../core/games/runes/fight.ts';
import { comboCount } from '../../../core/games/runes/formulas.ts';
import type { Runes } from '../../../core/games/runes/runes.ts';
import { TICKS_PER_SECOND } from '../../../core/games/runes/turn.ts';
import { skin } from '../../host/store.ts';
import { toast } from '../../host/toasts.ts';
import type { Match } from '../../play/match.ts';
import { Stage, type Draw } from '../../play/stage.tsx';
import { playCue } from '../../theme/mixer.ts';
import { Button } from '../../ui/button.tsx';
import { compact, counted, plain } from '../../ui/format.ts';
import { ARROWS, isTyping } from '../../ui/hotkeys.ts';
import { Meter } from '../../ui/meter.tsx';
import { pointIn } from '../../ui/pointer.ts';
import type { Hand } from './hand.ts';
import { ARENA, BOARD, cardBox, foeBox, HEALTH_BAR, placed, SCENE } from './layout.ts';
import { abilitiesOf } from './level-details.tsx';
import { Face, PowerText, RuneIcon } from './pictures.tsx';
import type { BattleView } from './view.ts';

interface Props {
  match: Match<Runes>;
  hand: Hand;
}

/** The number pad adds the diagonals. */
const STEPS: typeof ARROWS = { ...ARROWS, Numpad7: [-1, -1], Numpad9: [1, -1], Numpad1: [-1, 1], Numpad3: [1, 1] };

export function Battlefield({ match, hand, view }: Props & { view: BattleView }): JSX.Element {
  const scene = useRef<HTMLDivElement>(null);
  const draw: Draw = (painter, elapsedMs) => {
    match.advance(elapsedMs);
    if (scene.current) view.draw(painter, scene.current, elapsedMs);
  };
  return (
    <div class="boards battle">
      <div class="board-frame">
        <div class="board" ref={scene} style={{ '--columns': SCENE.width, '--rows': SCENE.height }}>
          <div class="lair" style={placed(ARENA)} />
          <Standing match={match} />
          <StonesAndTeam match={match} hand={hand} />
        </div>
      </div>
      <Stage draw={draw} />
    </div>
  );
}

function Standing({ match }: Pick<Props, 'match'>): JSX.Element {
  const game = match.watch();
  const { state } = game;
  const time = state.phase === 'drifting' ? state.wait : state.phase === 'ready' ? driftTicks(game) : 0;
  const isPlayers = state.phase === 'ready' || state.phase === 'drifting';
  return (
    <>
      {livingFoes(game).map(({ index, enemy, standing }) => {
        const { name } = skin.value.looks[enemy.look];
        return (
          <section
            key={`${state.level} ${index}`}
            class="foe"
            aria-label={name}
            style={placed(foeBox(index, state.foes.length))}
          >
            <b class={standing.countdown <= 1 ? 'imminent' : ''}>Attacks in {Math.max(1, standing.countdown)}</b>
            <span class="row">
              <RuneIcon rune={enemy.attribute} />
              <Meter
                label={`Health of ${name}`}
                value={standing.health}
                max={enemy.health}
                text={compact(standing.health)}
              />
            </span>
            <small>{abilitiesOf(enemy).join(' · ') || name}</small>
          </section>
        );
      })}
      <div class="row team-health" style={placed(HEALTH_BAR)}>
        <Heart />
        <Meter
          label="Team health"
          value={state.health}
          max={state.maxHealth}
          text={`${plain(state.health)} / ${plain(state.maxHealth)}`}
        />
      </div>
      <div class="row drift-time" style={placed({ ...BOARD, y: 0.2, height: 0.55 })}>
        {isPlayers && <Timer />}
        {isPlayers && (
          <Meter
            label="Time to drift"
            value={time}
            max={driftTicks(game)}
            text={`${(time / TICKS_PER_SECOND).toFixed(1)} s`}
          />
        )}
        <b role="status" aria-label="Combos">
          {!isPlayers && counted(comboCount(game, state.cleared), 'combo')}
        </b>
      </div>
    </>
  );
}

function StonesAndTeam({ match, hand }: Props): JSX.Element {
  const { setup, state } = match.watch();
  const board = useRef<HTMLDivElement>(null);
  const explained = useSignal<number | null>(null);
  const member = explained.value === null ? null : setup.team[explained.value];
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const step = STEPS[event.code];
      const grips =
        event.code === 'Enter' && !event.repeat && (event.target === board.current || event.target === document.body);
      if (isTyping(event) || document.querySelector('dialog:modal') || !(step ?? grips)) return;
      event.preventDefault();
      board.current?.focus();
      match.paused.value = false;
      if (step) hand.nudge(...step);
      else hand.toggle();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [hand]);

  const use = (slot: number): void => {
    const refusal = match.send({ type: 'skill', slot });
    if (refusal === null) return void (match.paused.value = false);
    playCue('refuseSound');
    toast(`${refusal}.`);
  };
  const { figures } = setup.mission;
  return (
    <>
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
          match.paused.value = false;
          hand.press(pointIn(event, BOARD));
        }}
        onPointerMove={(event) => hand.drag(pointIn(event, BOARD))}
        onLostPointerCapture={() => hand.release()}
      />
      {member && (
        <div class="explanation" style={placed(BOARD)}>
          <Button onPress={() => (explained.value = null)}>
            <h2>{member.name}</h2>
            <PowerText title={`Every ${member.cooldown} turns`} power={member.skill} />
            {explained.value === 0 && <PowerText title="As captain" power={member.trait} />}
            <small>Click to close</small>
          </Button>
        </div>
      )}
      {setup.team.map((character, slot) => {
        const left = state.cooldowns[slot] ?? 0;
        const status = !figures ? '' : state.active.includes(slot) ? 'Active' : left === 0 ? 'Ready' : `In ${left}`;
        const explain = (): void => void (explained.value = figures ? slot : null);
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
