import { basename, join, resolve, sep } from 'node:path';
import { STANDARD_VARIANT, type Catalogue, type Variant } from '../../core/content.ts';
import { formatProblem, hasErrors, quote, type Problem } from '../../core/formats/problems.ts';
import type { GameMap } from '../../core/formats/map-file.ts';
import { listOf } from '../../core/formats/text.ts';
import { UserError } from '../../core/user-error.ts';
import { loadCatalogue, shippedReader } from '../content/catalogue.ts';
import { checkConfigFolder, nearPathHint, statOf } from '../content/folder.ts';
import { modId, modLocations, modsIn, scenarioId } from '../content/mods.ts';
import { playerFolder } from '../store/paths.ts';
import { readMapAt } from './check.ts';
import { installation } from './installation.ts';

/** Finds the config, mod and map that a command's options name. */

export interface ChosenConfig {
  variants: Catalogue['variants'];
  variant: Variant;
}

/** The game would fall back to the defaults for a broken file, but a script must not get their figures by mistake. */
function stopOnErrors(problems: Problem[]): void {
  for (const problem of problems) console.error(formatProblem(problem));
  if (hasErrors(problems)) throw new UserError('Nothing was simulated, because of the errors above.');
}

interface ConfigOptions {
  config?: string;
  /** Either is a mod's id, name or path. */
  mod?: string;
  scenario?: string;
  difficulty: string;
}

/** Only the problems of the chosen mod, of the difficulty and of the plain config count. */
export function chooseConfig({ config, mod, scenario, difficulty }: ConfigOptions): ChosenConfig {
  const wanted = mod ?? scenario;
  checkConfigFolder(config);
  const given = config ?? join(playerFolder(), 'config');
  const folder = statOf(given) ? given : null;
  const installed = modLocations(folder);
  const own = new Map(installed);
  const named = scenario && own.has(scenarioId(scenario)) ? scenarioId(scenario) : modId(wanted ?? '');
  const isInstalled = own.has(named) || modsIn(installation.config).has(named);
  const path = wanted !== undefined && !isInstalled && statOf(wanted) ? wanted : undefined;
  const id = wanted === undefined ? STANDARD_VARIANT : path ? modId(basename(resolve(path))) : named;

  const { variants, problems } = loadCatalogue(installation.config, folder, {
    extraMod: path ? [id, path] : undefined,
    // A mod that is asked for by its name has to be looked for among them all.
    only: wanted === undefined || isInstalled || path ? [id, difficulty] : undefined,
  });
  const variant =
    variants.find((each) => each.id === id) ??
    variants.find(({ name, mod }) => [name.toLowerCase(), mod.key].includes(id));
  const others = installed.filter(([other, location]) =>
    other === (variant?.id ?? id) ? path !== undefined && resolve(location) !== resolve(path) : other !== difficulty,
  );
  const isOfAnother = ({ file }: Problem): boolean =>
    others.some(([, location]) => file === location || [sep, '/'].some((slash) => file.startsWith(location + slash)));
  stopOnErrors(problems.filter((problem) => !isOfAnother(problem)));
  if (variant) return { variants, variant };
  const ids = variants.slice(1).map((other) => other.id);
  throw new UserError(`There is no mod or scenario ${quote(wanted ?? '')}; give its path, or choose ${listOf(ids)}.`);
}

export function chooseMap({ maps }: Variant, wanted: string): GameMap {
  const known = maps.find(({ id }) => id === wanted.toLowerCase());
  if (known) return known.map;
  if (!statOf(wanted)?.isFile())
    throw new UserError(
      `There is no map "${wanted}"; give a .map file or one of ${listOf(maps.map(({ id }) => id))}.${nearPathHint(wanted)}`,
    );
  const reader = shippedReader(installation.config);
  const entry = readMapAt(reader, wanted);
  stopOnErrors(reader.problems);
  if (!entry) throw new UserError(`${wanted} cannot be read.`);
  return entry.map;
}
