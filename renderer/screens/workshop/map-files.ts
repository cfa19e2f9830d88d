import { STANDARD_VARIANT, type MapEntry, type Variant } from '../../../core/content.ts';
import { formatMapFile, type GameMap } from '../../../core/formats/map-file.ts';
import { quote } from '../../../core/formats/problems.ts';
import { PICTURE_ENDINGS } from '../../../core/map-draft.ts';
import { ownMaps } from '../../../core/mods/contents.ts';
import { call } from '../../host/api.ts';
import { fetchPicture } from '../../host/assets.ts';
import { refreshCatalogue } from '../../host/connection.ts';
import { catalogue, variantOf } from '../../host/store.ts';
import { toast } from '../../host/toasts.ts';
import { uploadForInstall } from '../../menus/upload.ts';
import { installedMods, isEditable } from '../mods/installed-mods.ts';
import { openKeptDraft, storedForm } from './kept-draft.ts';
import { draft, edit } from './map-draft.ts';
import { BLANK_MAP } from './map-edits.ts';
import { workshopTab } from './workshop-tab.ts';

/** How the map editor opens and saves maps: the player's own, or those of a folder mod. */

/** The mod that the drawing is for, if that still has its folder. */
export function draftMod(): Variant | undefined {
  return installedMods().find((variant) => variant.id === draft.value.mod && isEditable(variant));
}

/** The mod's own come first. */
export function mapsToOpen(): MapEntry[] {
  const [[plain], mod] = [catalogue.value.variants, draftMod()];
  return mod ? [...new Set([...ownMaps(plain, mod), ...mod.maps])] : plain.maps;
}

function isUnsaved(map: GameMap): boolean {
  const textOf = (each: GameMap): string => formatMapFile({ ...each, name: null, background: null });
  const text = textOf(map);
  const saved = catalogue.value.variants.flatMap(({ maps }) => maps.map((entry) => entry.map));
  return ![BLANK_MAP, ...saved].some((other) => textOf(other) === text);
}

export async function openMap(id: string, mod = draftMod()?.id): Promise<void> {
  if (isUnsaved(draft.value.map)) toast('The drawing that you left is not saved. Undo brings it back.');
  const entry = variantOf(mod ?? STANDARD_VARIANT).maps.find((map) => map.id === id);
  const picture = entry?.background ? await fetchPicture(entry.background) : null;
  // The shown name may have a number added, which must not get into a mod's file.
  const name = (mod === undefined ? undefined : entry?.map.name) ?? entry?.name ?? null;
  edit({ map: entry ? { ...entry.map, name } : BLANK_MAP, id: entry?.id ?? null, picture, mod });
}

export async function editModMap(mod: string, id: string): Promise<void> {
  await openKeptDraft();
  await openMap(id, mod);
  workshopTab.value = 'Map editor';
}

export function saveMap(): Promise<void> {
  const mod = draftMod();
  return mod ? saveIntoMod(mod) : install();
}

async function saveIntoMod(mod: Variant): Promise<void> {
  const { id, path } = await call('saveModMap', { ...(await storedForm(draft.value)), mod: mod.id });
  // Not a step to undo, or the next save would make a second file.
  draft.value = { ...draft.value, id };
  await refreshCatalogue();
  const isInUse = mod.mod.missions.some(({ rules, challenge }) => [rules.map, challenge?.rules.map].includes(id));
  toast(`Saved in ${quote(mod.name)}.${isInUse ? '' : ` A mission takes it with the line "map=${path}".`}`);
}

/** The files are checked as anyone else's would be, and replacing a map is asked about. */
function install(): Promise<void> {
  const { map, id, picture } = draft.value;
  const name = map.name?.trim() || null;
  const keepsName = catalogue.value.variants[0].maps.find((entry) => entry.id === id)?.name === name;
  const stem =
    (keepsName && id) ||
    (name ?? '')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '') ||
    'map';
  const background = picture && new File([picture], `${stem}.${PICTURE_ENDINGS[picture.type]}`);
  const text = formatMapFile({ ...map, name, background: background?.name ?? null });
  return uploadForInstall([new File([text], `${stem}.map`), ...(background ? [background] : [])]);
}
