import { keysOf, matchName } from '../text.ts';
import { decimal, positive, type ValueType } from '../values.ts';

/** AUTO aims or follows the path; otherwise a steady spin in radians a tick, clockwise when positive. */
export type Rotation = 'AUTO' | { perTick: number; randomDirection: boolean };

/** People write pi as 3.1416 or 3.142, both a little above it. */
const PI_AS_WRITTEN = 3.142;

export const rotation: ValueType<Rotation> = {
  accepts: 'AUTO, or radians per tick from -3.14 to 3.14, with R after it for a random direction',
  parse(text) {
    if (matchName(text, ['AUTO'])) return 'AUTO';
    const randomDirection = /r$/i.test(text);
    const perTick = decimal(-PI_AS_WRITTEN, PI_AS_WRITTEN).parse(randomDirection ? text.slice(0, -1).trim() : text);
    return perTick === undefined ? undefined : { perTick, randomDirection };
  },
};

/** Always "rrggbbaa", in lower case. */
export type Colour = string;

export const colour: ValueType<Colour> = {
  accepts: 'a hexadecimal colour: RGB, RGBA, RRGGBB or RRGGBBAA',
  parse(text) {
    const digits = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.exec(text)?.[1]?.toLowerCase();
    return digits && (digits.length <= 4 ? digits.replace(/./g, '$&$&') : digits).padEnd(8, 'f');
  },
};

/** Each kind's parameters in the order they are written, with the value an omitted one takes. */
const STROKE_DEFAULTS = {
  solid: { thickness: 1 },
  dashed: { thickness: 1, dashLength: 10, spaceLength: 10 },
  zigzag: { thickness: 1, amplitude: 1, wavelength: 3 },
  wobble: { thickness: 1, amplitude: 3, detail: 1 },
};
type StrokeDefaults = typeof STROKE_DEFAULTS;

/** Lengths are in twentieths of a cell. */
export type Stroke = { [Kind in keyof StrokeDefaults]: { kind: Kind } & StrokeDefaults[Kind] }[keyof StrokeDefaults];

const MAX_STROKE_LENGTH = 1000;

export const stroke: ValueType<Stroke> = {
  accepts:
    'solid[:thickness], dashed[:thickness[:dash[:space]]], zigzag[:thickness[:amplitude[:wavelength]]] or ' +
    `wobble[:thickness[:amplitude[:detail]]], each number above 0 and up to ${MAX_STROKE_LENGTH}`,
  parse(text) {
    const [word = '', ...written] = text.split(':').map((part) => part.trim());
    const kind = matchName(word.replace(/^zigzac$/i, 'zigzag'), keysOf(STROKE_DEFAULTS));
    if (!kind) return undefined;
    const defaults = Object.entries(STROKE_DEFAULTS[kind]);
    const parameters = defaults.map(([name, fallback], index): [string, number | undefined] => {
      const given = written[index];
      return [name, given ? positive(MAX_STROKE_LENGTH).parse(given) : fallback];
    });
    if (written.length > defaults.length || parameters.some(([, value]) => value === undefined)) return undefined;
    return { kind, ...Object.fromEntries(parameters) } as Stroke;
  },
};
