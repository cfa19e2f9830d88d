import { elementAt } from '../../../element-at.ts';
import { towerKindOf, type Board } from '../board.ts';
import { Appraisal } from '../player/appraisal.ts';
import { Survey, type TowerSite } from '../player/survey.ts';
import type { Threat } from '../player/threat.ts';
import type { Tower } from '../state.ts';
import type { Stats } from '../units/kinds.ts';
import { withChanges } from '../upgrades.ts';

/** What one purchase, a tower or one level of an upgrade, came to over a run. */
export interface Account {
  bought: number;
  /** Waves played with it, added up over every one bought. */
  wavesOwned: number;
  damage: number;
}

export function purchaseKey(kind: number, line?: number, level?: number): string {
  return line === undefined ? `${kind}` : `${kind}.${line}.${level}`;
}

interface History {
  levels: number[];
  /** The tower as it stood after each purchase. */
  steps: { key: string; site: TowerSite }[];
  credited: number;
}

/**
 * Shares out the damage that towers really dealt among what was bought for them, by how much the appraisal says that
 * each purchase added. Slowing is credited on top, with the share of the wave's damage that it made time for.
 */
export class Ledger {
  readonly accounts: Record<string, Account> = {};
  private readonly histories = new Map<Tower, History>();
  private readonly survey: Survey;

  constructor(private readonly board: Board) {
    this.survey = new Survey(board);
  }

  /** Call after a tower is built or upgraded. */
  notePurchases(tower: Tower): void {
    const kind = towerKindOf(this.board, tower);
    const history = this.histories.get(tower) ?? { levels: tower.levels.map(() => 0), steps: [], credited: 0 };
    this.histories.set(tower, history);
    const add = (key: string, stats: Stats): void => {
      history.steps.push({ key, site: this.survey.siteAt(tower, kind, stats) });
      this.accountOf(key).bought++;
    };
    if (history.steps.length === 0) add(purchaseKey(tower.kind), kind.stats);
    // Several levels may have been bought within one tick.
    tower.levels.forEach((bought, line) => {
      for (let level = history.levels[line] ?? 0; level < bought; level++) {
        const { changes } = elementAt(elementAt(kind.upgrades, line).levels, level);
        const { stats } = elementAt(history.steps, history.steps.length - 1).site;
        add(purchaseKey(tower.kind, line, level), withChanges(stats, changes));
      }
    });
    history.levels = [...tower.levels];
  }

  closeWave(threats: Threat[]): void {
    const appraisal = new Appraisal(this.board, threats);
    const standing = [...this.histories].filter(([tower]) => this.board.towersById.has(tower.id));
    const waveDamage = standing.reduce((sum, [tower, { credited }]) => sum + tower.damageDealt - credited, 0);
    const delays = standing.map(([, { steps }]) => gains(steps.map(({ site }) => appraisal.delay(site))));
    const totalDelay = total(delays.flat());

    standing.forEach(([tower, history], index) => {
      const added = gains(history.steps.map(({ site }) => appraisal.firepower(site)));
      const dealt = tower.damageDealt - history.credited;
      history.credited = tower.damageDealt;
      history.steps.forEach(({ key }, step) => {
        const share = total(added) === 0 ? Number(step === 0) : elementAt(added, step) / total(added);
        const account = this.accountOf(key);
        account.wavesOwned++;
        account.damage += dealt * share + (waveDamage * elementAt(elementAt(delays, index), step)) / (1 + totalDelay);
      });
    });
  }

  private accountOf(key: string): Account {
    return (this.accounts[key] ??= { bought: 0, wavesOwned: 0, damage: 0 });
  }
}

function gains(values: number[]): number[] {
  return values.map((value, index) => Math.max(0, value - (values[index - 1] ?? 0)));
}

export function total(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
