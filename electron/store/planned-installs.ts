import type { InstallItem } from '../../core/content.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import { PARTS } from '../../core/formats/theme/theme.ts';
import { begunStage } from '../../core/play/recording.ts';
import { zipOf } from '../content/archive/read-archive.ts';
import type { Content, Item } from '../content/archive/read-item.ts';
import type { ConfigStore } from './config-store.ts';
import type { ReplaySummary } from './imported-replay.ts';
import type { MapStore } from './map-store.ts';
import type { ModStore } from './mod-store.ts';
import type { ThemeChoice } from './theme-choice.ts';
import type { ThemeStore } from './theme-store.ts';

/** What installing each item of an upload would do. */

export interface Destinations {
  themes: ThemeStore;
  themeChoice: ThemeChoice;
  configs: ConfigStore;
  mods: ModStore;
  maps: MapStore;
  replays: { summarise(bytes: Uint8Array): Promise<ReplaySummary>; import(bytes: Uint8Array): Promise<string> };
}

export interface PlannedInstall {
  info: InstallItem;
  /** Returns the id of what it installed. Absent for an item that is refused. */
  install?: (keepBoth: boolean) => Promise<string>;
}

interface Plan {
  info: Pick<InstallItem, 'theme' | 'mod' | 'map' | 'description' | 'keepsProgress'>;
  /** What is installed already, of which this may be a new version. */
  old?: { id: string; name: string; source: NonNullable<InstallItem['replacesSource']> } | undefined;
  install(replaced: string | undefined): Promise<string>;
}

export async function planInstalls(items: readonly Item[], to: Destinations): Promise<PlannedInstall[]> {
  const claimed = new Set<string>();
  const planned: PlannedInstall[] = [];
  for (const item of items) {
    const { found, name, problems, content } = item;
    const info = { kind: found.kind, name: safeText(name), problems, usable: content !== null, replaces: null };
    if (!content) {
      planned.push({ info });
      continue;
    }
    const isAlone = items.every((other) => other === item || !liesIn(other, item));
    const plan = await planFor(item, content, () => zipOf(item, isAlone), to);
    // Of two namesakes in one archive, the second must not replace the first.
    const claim = `${content.is} ${plan.old?.id}`;
    const old = claimed.has(claim) ? undefined : plan.old;
    claimed.add(claim);
    planned.push({
      info: { ...info, ...plan.info, ...(old && { replaces: old.name, replacesSource: old.source }) },
      install: (keepBoth) => plan.install(keepBoth ? undefined : old?.id),
    });
  }
  return planned;
}

/** Whether one item came in the other's archive, or in a ZIP inside that. */
function liesIn({ found: inner }: Item, { found: outer }: Item): boolean {
  return `${inner.archive.tree.label}/`.startsWith(`${outer.archive.tree.label}/`);
}

async function planFor(item: Item, content: Content, zip: () => Promise<Uint8Array>, to: Destinations): Promise<Plan> {
  const { name } = item;
  switch (content.is) {
    case 'theme': {
      const { author, provides, sections } = content.theme;
      const old = await to.themes.installedAs(name);
      // A problem names its file, which will have another name once it is installed.
      const loaded =
        item.problems.length === 0 ? { value: content.theme, problems: [], assets: item.assets } : undefined;
      return {
        info: { theme: { author, provides: PARTS.filter((part) => provides[part]), looks: sections } },
        old: old && { ...old, source: old.source === 'folder' ? 'folder' : 'file' },
        async install(replaced) {
          const id = await to.themes.install(name, await zip(), replaced, loaded);
          if (replaced !== undefined) await to.themeChoice.follow(replaced, id);
          return id;
        },
      };
    }
    case 'mod': {
      const old = await to.mods.installedAs(content.variant);
      return {
        info: {
          mod: content.about,
          description: content.variant.description,
          ...(old && { keepsProgress: old.mod.key === content.variant.mod.key }),
        },
        old: old && { id: old.id, name: old.name, source: old.source?.isFolder ? 'folder' : 'file' },
        install: async (replaced) =>
          to.mods.install({ name, zip: await zip(), isScenario: item.found.kind !== 'mod' }, replaced),
      };
    }
    case 'map': {
      const old = await to.maps.findByName(content.entry);
      return {
        info: { map: content.entry },
        old: old && { ...old, source: old.standard ? 'builtIn' : 'file' },
        install: (replaced) => to.maps.install(content, replaced),
      };
    }
    case 'replay': {
      const stage = begunStage(content.standing.stage);
      return {
        info: { description: stage ? `It ends in ${stage}.` : null },
        install: () => to.replays.import(content.bytes),
      };
    }
  }
}
