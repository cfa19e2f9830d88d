import type { Game } from './game.ts';
import { compare, type Position, type Recording } from './recording.ts';

export interface RewindPoint extends Position {
  label: string;
}

/** The start of each wave, round or turn so far, the earliest first. `first` is the stage that the recording opens in. */
export function rewindPoints(
  { commands, marks, snapshots: [start] }: Pick<Recording, 'commands' | 'marks' | 'snapshots'>,
  first: Game['stage'],
): RewindPoint[] {
  // A stage that the player starts is offered just before they do. One that the clock starts is offered just after.
  const points = marks.map((mark) =>
    commands[mark.commands]?.[0] === mark.tick ? mark : { ...mark, tick: mark.tick + 1 },
  );
  const label = first.number === 0 ? 'The game' : `${first.unit} ${first.number}`;
  const opening = { tick: start.tick, commands: start.commands, label };
  return points[0] && compare(points[0], opening) === 0 ? points : [opening, ...points];
}
