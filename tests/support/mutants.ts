import { nextFraction, pickFrom, type Random } from '../../core/play/random.ts';
import type { Recording } from '../../core/play/recording.ts';
import { GAMES, playFor, recorderOf } from './games.ts';

/** When each game has much going on, with a second snapshot behind it where that is quick to reach. */
const IS_BUSY = {
  classic: ({ tick, boards: [board] }) => tick > 600 && board.shots.length > 0 && board.streams.length > 0,
  survivor: ({ tick, boards: [board] }) => tick > 600 && board.creeps.size > 0 && board.towers.some(({ busy }) => busy),
  wars: ({ boards }) => boards.some(({ missiles, streams }) => missiles.length > 0 && streams.length > 0),
  runes: ({ turn, hits }) => turn > 1 && hits.length > 0,
  horde: ({ orbs, shots, enemies }) => orbs.length > 0 && shots.length > 0 && enemies.length > 0,
  pilot: ({ aliens, shots, alienShots }) => aliens.length > 0 && shots.length > 0 && alienShots.length > 0,
};

/** A real game, stopped in the middle of the action. */
export function busyRecording(id: keyof typeof GAMES): Recording {
  const recorder = recorderOf(id);
  const player = GAMES[id].player(recorder.game);
  while (!IS_BUSY[id](recorder.game.state)) {
    if (recorder.game.isOver) throw new Error(`${id} ended before it was busy.`);
    playFor(recorder, player, 1);
  }
  return JSON.parse(JSON.stringify(recorder.recording()));
}

type Path = (string | number)[];

/** The paths of all parts, grouped so that a figure with a thousand copies is tried as often as one with a single one. */
function partsOf(value: unknown, path: Path = [], parts = new Map<string, Path[]>()) {
  for (const [key, part] of typeof value === 'object' && value ? Object.entries(value) : []) {
    const inner = [...path, Array.isArray(value) ? Number(key) : key];
    const group = inner.map((step) => (typeof step === 'number' ? '' : step)).join('.');
    if (!parts.has(group)) parts.set(group, []);
    parts.get(group)!.push(inner);
    partsOf(part, inner, parts);
  }
  return parts;
}

const NUMBERS = [-1e300, -1, 0, 1e-300, 0.5, 1, 5, 99, 1000, 1e5, 1e9, 1e12, 1e15, 1e30, 1e300];
const WORDS = ['', 'lost', 'won', 'drifting', 'clearing', 'advancing', 'missile', 'burst', 'free', 'even', 'team'];

function changesTo(value: unknown): unknown[] {
  if (typeof value === 'number') return [...NUMBERS, value + 1, value - 1, -value, null];
  if (typeof value === 'boolean') return [!value];
  if (typeof value === 'string') return WORDS;
  if (Array.isArray(value)) return [[], value.slice(1), value.slice(0, 1), [...value, ...value], value.toReversed()];
  return value === null ? [0, 3, 99, {}] : [null, {}];
}

/** Gives copies of a recording, each with one or two parts changed. */
export function mutator(original: Recording, random: Random) {
  const { about, ...changeable } = original;
  const groups = [...partsOf(changeable).values()];
  const text = JSON.stringify(original);
  return (): { mutant: Recording; changes: string } => {
    const mutant = JSON.parse(text);
    const changes = Array.from({ length: nextFraction(random) < 0.8 ? 1 : 2 }, () => {
      const path = pickFrom(random, pickFrom(random, groups)!)!;
      const [owner, key] = [path.slice(0, -1).reduce((part, step) => part?.[step], mutant), path.at(-1)!];
      if (owner?.[key] === undefined) return '';
      owner[key] = structuredClone(pickFrom(random, changesTo(owner[key])));
      // A snapshot's tick is stored twice, and changing only one of them would always be noticed.
      if (key === 'tick' && owner.state) owner.state.tick = owner.tick;
      return `${path.join('.')} = ${JSON.stringify(owner[key]).slice(0, 40)}`;
    });
    return { mutant, changes: changes.join(', ') };
  };
}
