import { isInAura, withAuras } from '../parts/auras.ts';
import type { Stats } from '../units/kinds.ts';
import type { Survey, TowerSite } from './survey.ts';

/** Towers as they would fight, after a change and before it. */
export interface Change {
  added: TowerSite[];
  removed: TowerSite[];
}

/** Shares of the road that is detected are rounded to one in this many, so that few versions of a site need appraising. */
const DETECTION_STEPS = 10;

/** Each site as it is with the help that it has been tried with. Appraisals are remembered by site. */
const versions = new WeakMap<TowerSite, Map<string, TowerSite>>();

export function isSupport({ aura, detects }: Stats): boolean {
  return detects || aura.length > 0;
}

/** The towers of a board, with what their auras and detection do for each other. */
export class Layout {
  /** In the order of `standing`, as each fights. */
  readonly fighting: readonly TowerSite[];
  private readonly supports: readonly TowerSite[];

  constructor(
    private readonly survey: Survey,
    readonly standing: readonly TowerSite[],
  ) {
    this.supports = standing.filter(({ stats }) => isSupport(stats));
    this.fighting = standing.map((site) => this.helped(site, this.supports));
  }

  /** What follows from putting `site` in the place of `old`. Without `old` it is built, and without `site` sold. */
  change(old: TowerSite | undefined, site: TowerSite | undefined): Change {
    const changed = [old, site].filter((each) => each !== undefined && isSupport(each.stats)) as TowerSite[];
    const supports =
      changed.length === 0 ? this.supports : [...this.supports, ...changed].filter((other) => other !== old);
    const added = site ? [this.helped(site, supports)] : [];
    const removed = old ? [this.helped(old, this.supports)] : [];
    if (changed.length === 0) return { added, removed };
    this.standing.forEach((other, index) => {
      if (other === old || !changed.some((source) => source.stats.detects || isInAura(source, other))) return;
      const [before, after] = [this.fighting[index], this.helped(other, supports)];
      if (before === after || !before) return;
      added.push(after);
      removed.push(before);
    });
    return { added, removed };
  }

  private helped(site: TowerSite, supports: readonly TowerSite[]): TowerSite {
    if (supports.length === 0) return site;
    const auras = supports.filter((source) => isInAura(source, site)).flatMap(({ stats }) => stats.aura);
    const detectors = supports.filter(({ stats }) => stats.detects);
    const detected = Math.round(shareWatched(site, detectors) * DETECTION_STEPS) / DETECTION_STEPS;
    if (auras.length === 0 && detected === 0) return site;

    const stats = auras.length === 0 ? site.stats : withAuras(site.stats, auras);
    const key = `${stats.damage} ${stats.range} ${stats.reload} ${detected}`;
    let known = versions.get(site);
    if (!known) versions.set(site, (known = new Map()));
    let version = known.get(key);
    if (!version) known.set(key, (version = { ...this.survey.siteAt(site, site.kind, stats), detected }));
    return version;
  }
}

/** The share of a site's view that some detectors see too. Their views may overlap. */
function shareWatched({ views }: TowerSite, detectors: readonly TowerSite[]): number {
  let [within, length] = [0, 0];
  for (const [route, { stretches }] of views) {
    const watched = detectors
      .flatMap((other) => other.views.get(route)?.stretches ?? [])
      .sort((a, b) => a.from - b.from);
    for (const { from, to } of stretches) {
      length += to - from;
      let reached = from;
      for (const other of watched) {
        const end = Math.min(to, other.to);
        within += Math.max(0, end - Math.max(reached, other.from));
        reached = Math.max(reached, end);
      }
    }
  }
  return length === 0 ? 0 : within / length;
}
