import type { Config, ConfigName } from './config.ts';
import type { Catalogue, MapEntry, Variant } from './content.ts';
import type { GameMap } from './formats/map-file.ts';
import type { Mod } from './mods/mod.ts';

/**
 * The catalogue as it travels to the page. Variants share most of their configs and maps, and an edit changes few of
 * them. So each is a part with an id, which is sent once, and only if the page does not have it yet.
 */

type PackedMap = Omit<MapEntry, 'map'> & { map: string };
type PackedVariant = Omit<Variant, 'config' | 'maps' | 'mod'> & {
  config: Record<ConfigName, string>;
  maps: string;
  mod: string;
};

export interface PackedCatalogue extends Omit<Catalogue, 'variants'> {
  variants: PackedVariant[];
  /** By id. */
  parts: Record<string, object>;
}

/** The parts that a page has, by id. */
export type Parts = ReadonlyMap<string, object>;

function mapValues<From, To>(record: Record<ConfigName, From>, change: (value: From) => To): Record<ConfigName, To> {
  const entries = Object.entries(record).map(([name, value]) => [name, change(value)]);
  return Object.fromEntries(entries) as Record<ConfigName, To>;
}

/** `idOf` must give two parts the same id only if they are equal. */
export function packCatalogue(
  { variants, ...rest }: Catalogue,
  known: ReadonlySet<string>,
  idOf: (part: object) => string,
): PackedCatalogue {
  const parts: PackedCatalogue['parts'] = {};
  const pack = (part: object): string => {
    const id = idOf(part);
    if (!known.has(id)) parts[id] = part;
    return id;
  };
  const packed = variants.map((variant) => ({
    ...variant,
    config: mapValues<object, string>(variant.config, pack),
    maps: pack(variant.maps.map((entry): PackedMap => ({ ...entry, map: pack(entry.map) }))),
    mod: pack(variant.mod),
  }));
  return { ...rest, variants: packed, parts };
}

/** Also gives the parts that are still in use, for the next time. */
export function unpackCatalogue(
  { variants, parts: sent, ...rest }: PackedCatalogue,
  known: Parts,
): { catalogue: Catalogue; parts: Parts } {
  const parts = new Map<string, object>();
  const unpack = (id: string): object => {
    const part = known.get(id) ?? sent[id];
    if (!part) throw new Error(`The catalogue lacks its part ${id}.`);
    parts.set(id, part);
    return part;
  };
  const unpacked = variants.map((variant) => ({
    ...variant,
    config: mapValues(variant.config, unpack) as Config,
    maps: (unpack(variant.maps) as PackedMap[]).map((entry) => ({ ...entry, map: unpack(entry.map) as GameMap })),
    mod: unpack(variant.mod) as Mod,
  }));
  return { catalogue: { ...rest, variants: unpacked as Catalogue['variants'] }, parts };
}
