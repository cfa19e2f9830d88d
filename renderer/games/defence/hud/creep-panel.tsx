import type { JSX } from 'preact';
import { safeText } from '../../../../core/formats/safe-text.ts';
import { creepKindOf, statusKindOf, type Board } from '../../../../core/games/defence/board.ts';
import type { Creep } from '../../../../core/games/defence/creep.ts';
import { currentSpeed } from '../../../../core/games/defence/movement.ts';
import { SECOND, STEP, TICKS_PER_SECOND } from '../../../../core/games/defence/quantities.ts';
import type { Rules } from '../../../../core/games/defence/rules/rules.ts';
import { css, PALETTE } from '../../../theme/palette.ts';
import { skin } from '../../../theme/skin.ts';
import { Figures } from '../../../ui/figures.tsx';
import { compact, percent, plain } from '../../../ui/format.ts';
import { Meter } from '../../../ui/meter.tsx';
import type { DefenceController, Preview } from '../controller.ts';
import { TraitList } from './traits.tsx';
import { UnitHeader } from './unit-parts.tsx';
import { creepName, descriptionOf } from './wording.ts';

/** The creep that was clicked. */
export function CreepPanel({
  controller: { board },
  creep,
}: {
  controller: DefenceController;
  creep: Creep;
}): JSX.Element {
  const kind = creepKindOf(board, creep);
  return (
    <section class="details" aria-label="Selected creep">
      <UnitHeader look={kind.look} name={creepName(kind, skin.value.sections)} about={descriptionOf(kind)} />
      {conditionOf(board, creep)}
      <TraitList kind={kind} rules={board.rules} speed={cellsPerSecond(creep.baseSpeed)} />
    </section>
  );
}

/** The creep under the pointer, on the side of it that has more room. */
export function CreepTooltip({ controller }: { controller: DefenceController }): JSX.Element | null {
  const { board, hoveredCreep: creep } = controller;
  const at = controller.pointer.value;
  if (!creep || !at || creep === controller.selectedCreep) return null;
  const kind = creepKindOf(board, creep);
  const { x: across, y: down } = controller.camera.inView(at);
  const translate = `${across < 0.5 ? '2rem' : 'calc(-100% - 2rem)'} ${-100 * down}%`;
  return (
    <div class="creep-tooltip" role="tooltip" style={{ left: `${100 * across}%`, top: `${100 * down}%`, translate }}>
      <b>{creepName(kind, skin.value.sections)}</b>
      {conditionOf(board, creep)}
      <TraitList kind={kind} rules={board.rules} speed={cellsPerSecond(creep.baseSpeed)} brief />
    </div>
  );
}

/** A creep that is yet to come. */
export function CreepPreview({
  rules,
  creep,
}: {
  rules: Rules;
  creep: Extract<Preview, { type: 'creep' }>;
}): JSX.Element | null {
  const kind = rules.creeps[creep.kind];
  if (!kind) return null;
  const { health, speed, reward } = creep;
  return (
    <section class="details" aria-label="Coming creep">
      <UnitHeader look={kind.look} name={creepName(kind, skin.value.sections)} about={descriptionOf(kind)} />
      <Figures compact figures={{ Health: compact(health), Speed: plain(speed), Pays: compact(reward) }} />
      <TraitList kind={kind} rules={rules} speed={speed} />
    </section>
  );
}

/** Rounded up, so that a living creep never shows 0. */
export function outOf(value: number, most: number): string {
  return `${compact(Math.ceil(value))} / ${compact(Math.ceil(most))}`;
}

function cellsPerSecond(progressPerTick: number): number {
  return (progressPerTick * TICKS_PER_SECOND) / STEP;
}

/** Not a component, which would not be drawn again: the board and the creep change in place. */
function conditionOf(board: Board, creep: Creep): JSX.Element {
  const { rules } = board;
  const { health, maxHealth, shield, slowLeft, slowFactor } = creep;
  const fullShield = creepKindOf(board, creep).shield;
  const speed = cellsPerSecond(currentSpeed(creep.crowd.columns, creep.row, rules.roundsDown));
  const statuses = creep.statuses.map(({ id, left, stacks }) => {
    const { name, colour } = statusKindOf(rules, id);
    return { name: `${safeText(name)}${stacks > 1 ? ` ×${stacks}` : ''}`, colour: `#${colour}`, left };
  });
  if (slowLeft > 0)
    statuses.push({ name: `Slowed ${percent(1 - slowFactor)}`, colour: css(PALETTE.frost), left: slowLeft });
  return (
    <div class="creep-condition">
      <Meter label="Health" value={health} max={maxHealth} text={`Health ${outOf(health, maxHealth)}`} />
      {fullShield > 0 && (
        <Meter label="Shield" value={shield} max={fullShield} text={`Shield ${outOf(shield, fullShield)}`} />
      )}
      <p>
        Speed <b>{plain(speed)}</b> · Pays <b>{compact(creep.reward)}</b>
      </p>
      {statuses.length > 0 && (
        <ul aria-label="Statuses">
          {statuses.map(({ name, colour, left }, index) => (
            <li key={index}>
              <i style={{ background: colour }} /> {name} <small>{compact(Math.ceil(left / SECOND))} s</small>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
