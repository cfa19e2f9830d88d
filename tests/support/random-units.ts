import { UNIT_KEYS } from '../../core/games/defence/units/keys.ts';
import { nextFraction, pickFrom, type Random } from '../../core/play/random.ts';

const NUMBERS = ['0', '0.1', '0.5', '1', '2', '3', '3', '10', '30', '1e-9'];
const EACH = 3;

/** The text of a legal units.ini that uses every key, with many values at their limits. */
export function randomUnits(random: Random) {
  const pick = <T>(...items: T[]) => pickFrom(random, items)!;
  const some = (make: () => string) => Array.from({ length: pick(1, 1, 2, 3) }, make).join(', ');
  const idsOf = (kind: string) => Array.from({ length: EACH }, (_, index) => `${kind.toLowerCase()}-${index}`);
  const [statuses, upgrades, creeps] = ['STATUS', 'UPGRADE', 'CREEP'].map(idsOf);
  const [distance, share, times] = [() => pick(1e-9, 1, 2, 1000), () => pick(0, 0.5, 1), () => pick(0, 3, 100)];

  /** An entry names only those before it, so there are no circles. */
  const phrases = (index: number) => {
    const spawn = () => `spawn ${pick('creep1', ...creeps.slice(0, index))} ${pick(1, 2)}`;
    return {
      area: () =>
        pick(
          'single',
          `${pick('splash', 'square')} ${distance()} ${share()}`,
          `chain ${pick(1, 32)} ${distance()} ${share()}`,
          `pierce ${pick(1, 100)}`,
        ),
      effects: () =>
        some(() =>
          pick(
            `status ${pick(...statuses)}`,
            `status ${pick(...statuses)}`,
            `slow ${share()} ${pick(0, 1, 1e6)}`,
            `push ${distance()}`,
            `critical ${share()} ${times()}`,
            `ramp ${times()} ${pick(1e-9, 1, 1e6)}`,
            `bounty ${pick(0, 5, 1e15)}`,
          ),
        ),
      aura: () => some(() => `${pick('damage', 'range', 'reload')} ${pick(0.1, 1.5, 10)}`),
      hits: () => pick('ground', 'air', 'air, ground'),
      games: () => 'classic, survivor, wars',
      upgrades: () => upgrades.join(', '),
      requires: () => upgrades.slice(0, index).join(', '),
      excludes: () => pick(...upgrades),
      damageType: () => 'physical',
      resists: () => `physical ${pick(-10, 0.5, 1)}`,
      immune: () => pick(...statuses),
      heals: () => `${pick(1, 1e15)} ${distance()}`,
      onDeath: () => some(spawn),
      every: () => `${pick(0.1, 1, 1e6)} ${some(() => pick(spawn(), `dash ${distance()}`))}`,
      colour: () => 'f80',
    };
  };

  const section = (kind: string, id: string, index: number) => {
    const lines = Object.entries(UNIT_KEYS[kind]).flatMap(([key, type]) => {
      const isNeeded = type.isRequired || key === 'games';
      if (!isNeeded && nextFraction(random) < 0.5) return [];
      const roots = { TOWER: ['bomb', 'tower2', 'tower4'], CREEP: ['creep5'] }[kind] ?? [];
      const parent = pick(...roots, ...idsOf(kind).slice(0, index));
      if (key === 'extends') return parent && kind !== 'UPGRADE' ? `extends=${parent}` : [];
      // A type names its own limits and choices in what it accepts.
      const words = [...type.accepts.replaceAll('10^15', '1e15').split(/,? /), ...NUMBERS];
      const value = phrases(index)[key]?.() ?? pick(...words.filter((word) => type.parse(word) !== undefined));
      return `${key}=${value}`;
    });
    return [`[${kind} ${id}]`, ...lines].join('\n');
  };
  const sections = Object.keys(UNIT_KEYS).flatMap((kind) => idsOf(kind).map((id, index) => section(kind, id, index)));
  return { text: sections.join('\n\n'), creeps };
}
