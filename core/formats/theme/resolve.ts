import { TOP, type IniDocument } from '../ini.ts';
import { quote, type ProblemLog, type Span } from '../problems.ts';
import { listOf } from '../text.ts';
import { complaint, oneOf } from '../values.ts';
import { FRAME_SIZE, type Animation, type KeySpec, type Sound } from './keys.ts';
import {
  baseOf,
  idOfSection,
  isExtraSection,
  isTowerSection,
  kindOfSection,
  NAMED_KINDS,
  type NamedKind,
  type Section,
} from './sections.ts';
import type { ReadResult } from './strip.ts';
import type { Rotation } from './style-values.ts';
import type { ThemeIni } from './theme-ini.ts';
import { buildSections, valueAt, type ThemeKey, type ThemeSections } from './theme.ts';

/** The files of the theme being read. Each reader gives undefined for a path that names no file. */
export interface ThemeFiles {
  animation(path: string, frameSize: number): ReadResult<Animation> | undefined;
  /** A value of null is a deliberate mute. */
  sound(path: string): ReadResult<Sound | null> | undefined;
  /** The images and sounds that neither reader was asked for. */
  unused(): string[];
  /** A sentence about the file that was probably meant by a missing one; empty if there is none. */
  hintFor(missing: string): string;
}

export interface Inheritance {
  /** The keys of the theme that this one extends. */
  extended?: IniDocument | undefined;
  /** The default theme's values, used for whatever is missing. Absent only while the default theme itself is read. */
  defaults?: ThemeSections | undefined;
}

/** Past this many, missing files are one warning. */
const MAX_LISTED = 6;

const UPRIGHT: Rotation = { perTick: 0, randomDirection: false };

interface Missing {
  where: Span | number;
  path: string;
  themeKey: ThemeKey;
}

/** Resolves every key of every section: the theme's own value, else the inherited one, else the default theme's. */
export function resolveSections(
  ini: ThemeIni,
  files: ThemeFiles,
  inheritance: Inheritance,
  log: ProblemLog,
): ThemeSections {
  const resolver = new Resolver(ini, files, inheritance, log);
  const sections = buildSections(ini.sections, (themeKey, earlier) => resolver.valueOf(themeKey, earlier));
  resolver.reportGaps();
  return sections;
}

class Resolver {
  private readonly missingSections = new Set<Section>();
  private readonly missingFiles: Missing[] = [];
  private readonly noted = new Set<string>();
  /** The sections so far. The built-in ones come first, so an added one can extend them. */
  private readonly resolved = new Map<Section, Record<string, unknown>>();

  constructor(
    private readonly ini: ThemeIni,
    private readonly files: ThemeFiles,
    private readonly inheritance: Inheritance,
    private readonly log: ProblemLog,
  ) {}

  valueOf(themeKey: ThemeKey, earlier: Record<string, unknown>): unknown {
    const { section, key, spec } = themeKey;
    const { defaults, extended } = this.inheritance;
    const kind = kindOfSection(section);
    const base = baseOf(section, earlier.extends);
    this.resolved.set(section, earlier);
    const isAddedUnit = kind === 'TOWER' || kind === 'CREEP';
    const fallback = isAddedUnit
      ? this.leftOut(themeKey, this.resolved.get(base)?.[key])
      : defaults && valueAt(defaults, { ...themeKey, section: base });
    if (!this.ini.provides[themeKey.part]) return fallback;

    const own = this.ini.document.get(section);
    const entry = own?.entries.get(key);
    if (isAddedUnit && !entry) return fallback;
    if (this.ini.isOverlay && !extended && !entry) return this.besidePicture(themeKey, fallback);
    if (kind && !entry) return this.inheritedExtra({ ...themeKey, section: base }) ?? fallback;
    if (kind && key === 'extends' && entry?.value.text) return this.readExtends(kind, entry.value);
    if (isExtraSection(section) && !entry) return this.inheritedExtra(themeKey) ?? fallback;
    if (!own && !extended) {
      this.missingSections.add(section);
      return fallback;
    }
    if (spec.scope && !spec.scope.includes(section, earlier)) {
      if (entry?.value.text)
        this.log.warn(entry.key, `${key} is only for ${spec.scope.describe}; it is ignored in [${section}].`);
      return null;
    }

    const inherited = extended?.get(section)?.entries.get(key)?.value.text;
    const where = entry?.value ?? own?.header ?? this.extendsLine();
    if (entry?.value.text) {
      const value = this.read(themeKey, entry.value.text, where);
      if (value !== undefined) return value;
    } else if (inherited && (!entry || spec.required)) {
      const value = this.read(themeKey, inherited, where);
      if (value !== undefined) return value;
    } else if (spec.required) {
      this.log.report(defaults ? 'warning' : 'error', where, `[${section}] needs ${key}; the default theme's is used.`);
    }
    if (spec.required && !defaults) this.log.error(where, `The default theme has no usable ${key} in [${section}].`);
    return spec.required ? fallback : null;
  }

  /** What an added tower or creep has for a key that it leaves out: mostly what the section that it extends has. */
  private leftOut(themeKey: ThemeKey, inherited: unknown): unknown {
    return themeKey.key === 'name' ? idOfSection(themeKey.section) : this.besidePicture(themeKey, inherited);
  }

  /** A tower's own picture is the whole tower: no inherited turret is drawn over it, and it stays upright. */
  private besidePicture({ section, key }: ThemeKey, inherited: unknown): unknown {
    if (!isTowerSection(section) || !this.hasPicture(section, 'ani')) return inherited;
    if (key === 'turretAni') return null;
    return key === 'rotation' && !this.hasPicture(section, 'turretAni') ? UPRIGHT : inherited;
  }

  private hasPicture(section: Section, key: 'ani' | 'turretAni'): boolean {
    const path = this.ini.document.get(section)?.entries.get(key)?.value.text;
    return Boolean(path && this.files.animation(path, FRAME_SIZE)?.value);
  }

  private readExtends(kind: NamedKind, value: Span): string | undefined {
    const type = oneOf(...NAMED_KINDS[kind]);
    const name = type.parse(value.text);
    if (!name) this.log.warn(value, `${complaint('extends', value.text, type)} The key is ignored.`);
    return name;
  }

  /** Extra sections are Redoubt's addition to the format, so their missing files get no warning. */
  private inheritedExtra({ section, key, spec }: ThemeKey): unknown {
    const path = this.inheritance.extended?.get(section)?.entries.get(key)?.value.text;
    return path && spec.holds !== 'value' ? this.open(spec, path)?.value : undefined;
  }

  private open(spec: KeySpec, path: string): ReadResult<unknown> | undefined {
    return spec.holds === 'animation' ? this.files.animation(path, spec.frameSize) : this.files.sound(path);
  }

  private read(themeKey: ThemeKey, text: string, where: Span | number): unknown {
    const { key, spec } = themeKey;
    if (spec.holds === 'value') {
      const value = spec.type.parse(text);
      if (value === undefined) this.log.warn(where, `${complaint(key, text, spec.type)} ${consequence(spec)}`);
      return value;
    }
    const reading = this.open(spec, text);
    if (!reading) this.missingFiles.push({ where, path: text, themeKey });
    if (reading?.note && !this.noted.has(text)) {
      this.noted.add(text);
      this.log.warn(
        where,
        `${quote(text)} ${reading.note}. ${reading.value === undefined ? consequence(spec) : ''}`.trim(),
      );
    }
    return reading?.value;
  }

  private extendsLine(): Span | number {
    return this.ini.document.get(TOP)?.entries.get('extends')?.value ?? 1;
  }

  reportGaps(): void {
    if (this.missingSections.size > 0) {
      const names = listOf(
        [...this.missingSections].map((section) => `[${section}]`),
        'and',
      );
      this.log.report(
        this.inheritance.defaults ? 'warning' : 'error',
        1,
        `Missing, and taken from the default theme: ${names}.`,
      );
    }
    const [first] = this.missingFiles;
    if (!first) return;
    const paths = [...new Set(this.missingFiles.map(({ path }) => path))];
    if (this.missingFiles.length <= MAX_LISTED) {
      for (const { where, path, themeKey } of this.missingFiles) {
        this.log.warn(
          where,
          `${quote(path)}, the ${themeKey.key} of [${themeKey.section}], is not in the theme. ${consequence(themeKey.spec)} ${this.files.hintFor(path)}`,
        );
      }
    } else {
      const advice = this.ini.extends ? ' extends takes keys, not files: add the files to the theme.' : '';
      const hints = new Set(paths.slice(0, MAX_LISTED).flatMap((path) => this.files.hintFor(path) || []));
      this.log.warn(
        first.where,
        `Not in the theme: ${someOf(paths)}. Required ones come from the default theme.${advice} ${[...hints].join(' ')}`,
      );
    }
    const unused = this.files.unused();
    if (this.ini.extends && unused.length > 0) {
      const example = unused.slice(0, MAX_LISTED).map(keyFor).join('; ');
      this.log.warn(
        this.extendsLine(),
        `No key names ${someOf(unused)}. Add a key for each under its section: ${example}.`,
      );
    }
  }
}

function consequence(spec: KeySpec): string {
  if (spec.required) return "The default theme's is used.";
  return spec.holds === 'sound' ? 'Nothing is played.' : 'Nothing is shown.';
}

function someOf(paths: string[]): string {
  const listed = paths.slice(0, MAX_LISTED).map(quote);
  return listOf(paths.length > MAX_LISTED ? [...listed, `${paths.length - MAX_LISTED} more files`] : listed, 'and');
}

/** The theme.ini line that would most likely use a file, judging by the file's name. */
function keyFor(path: string): string {
  const isImage = /\.png$/i.test(path);
  const guesses: [RegExp, string][] = [
    [/turret/i, isImage ? 'turretAni' : 'sound'],
    [/projectile/i, isImage ? 'projectileAni' : 'projectileSound'],
    [/die|death/i, isImage ? 'dieAni' : 'dieSound'],
    [/creep/i, isImage ? 'ani' : 'dieSound'],
  ];
  return `${guesses.find(([pattern]) => pattern.test(path))?.[1] ?? (isImage ? 'ani' : 'sound')}=${path}`;
}
