import { LIMITS } from './limits.ts';
import { ProblemLog, quote, type Parsed, type Span } from './problems.ts';
import { commaAdvice, reportCellCount, rowsOf, findDecimalComma, type Row } from './rows.ts';
import { keysOf, listOf, slice } from './text.ts';
import {
  amount,
  complaint,
  decimal,
  isNumber,
  oneOf,
  positive,
  readNumber,
  seconds,
  share,
  tidyName,
  whole,
} from './values.ts';

/** A tower's kind comes from its position in the file, never from its name. */
const CLASSIC_KINDS = ['Simple', 'Multi', 'Sniper', 'Slowing', 'Bomb'] as const;
export type ClassicKind = (typeof CLASSIC_KINDS)[number];

const MAX_UPGRADE_LINES = 3;
const range = positive(LIMITS.distance);
const reload = decimal(LIMITS.minReloadSeconds, LIMITS.seconds);

const UPGRADE_TYPES = {
  d: { what: 'Damage', type: amount, only: null },
  r: { what: 'Range', type: range, only: null },
  t: { what: 'Reload time', type: reload, only: null },
  e: { what: 'Explosion size', type: decimal(0, LIMITS.distance), only: 'Bomb' },
  sa: { what: 'Slow amount', type: share, only: 'Slowing' },
  sd: { what: 'Slow duration', type: seconds, only: 'Slowing' },
} as const;
export type UpgradeType = keyof typeof UPGRADE_TYPES;
const upgradeType = oneOf(...keysOf(UPGRADE_TYPES));

export interface UpgradeLevel {
  cost: number;
  type: UpgradeType;
  value: number;
}

export interface TowerEntry {
  name: string;
  cost: number;
  damage: number;
  range: number;
  reload: number;
  upgrades: { name: string; levels: UpgradeLevel[] }[];
}

export interface TowerFile {
  money: number;
  lives: number;
  towers: TowerEntry[];
}

/** Reads TowerConfiguration.txt. What it leaves out comes from `shipped`; the shipped file itself must be complete. */
export function parseTowerFile(file: string, text: string, shipped?: TowerFile): Parsed<TowerFile> {
  const log = new ProblemLog(file);
  const towers: TowerEntry[] = [];
  let start: Pick<TowerFile, 'money' | 'lives'> | undefined;
  let upgradeLines = 0;
  let lastLine = 1;

  for (const row of rowsOf(text, log, (cell) => /^[du]$/i.test(cell))) {
    lastLine = row.line.line;
    const keyword = keywordOf(row);
    if (keyword === 'd') {
      if (start) log.warn(row.line, 'Money and lives are set again here; this line wins.');
      start = readStart(log, row);
    } else if (keyword === 'u') {
      readUpgradeLine(log, row, towers, ++upgradeLines);
    } else {
      const tower = readTower(log, row, towers.length);
      if (tower) towers.push(tower);
      upgradeLines = 0;
    }
  }

  const severity = shipped ? 'warning' : 'error';
  const { money = 0, lives = 0 } = start ?? shipped ?? {};
  if (!start)
    log.report(severity, 1, `No "d, money, lives" line; the game starts with ${money} money and ${lives} lives.`);
  if (towers.length < CLASSIC_KINDS.length) {
    const missing = listOf(CLASSIC_KINDS.slice(towers.length), 'and');
    log.report(
      severity,
      lastLine,
      `Found ${towers.length} of the five towers; the shipped values fill in for ${missing}.`,
    );
    towers.push(...(shipped?.towers.slice(towers.length) ?? []));
  }
  return log.result({ money, lives, towers });
}

function keywordOf({ cells: [first, ...rest] }: Row): string {
  const isTowerShaped = rest.length === 4 && rest.every((cell) => isNumber(cell.text));
  // Keywords take any letter case, but a tower may still be called "D" or "U".
  return isTowerShaped ? first.text : first.text.toLowerCase();
}

function readStart(log: ProblemLog, row: Row): Pick<TowerFile, 'money' | 'lives'> {
  const [, money, lives, extra] = row.cells;
  if (!money || !lives || extra) {
    reportCellCount(log, row, row.cells.length, 3, '3: d, money, lives');
    return { money: 0, lives: 0 };
  }
  warnOfComma(log, row);
  return {
    money: readNumber(log, 'Money', money, amount),
    lives: readNumber(log, 'Lives', lives, whole(1, LIMITS.amount)),
  };
}

function readTower(log: ProblemLog, row: Row, position: number): TowerEntry | undefined {
  // An empty name is allowed, but was trimmed off with the row's leading empty cells.
  const unnamed = row.cells.length === 4 && /^("")?\s*[,;]/.test(row.line.text);
  const [name, cost, damage, reach, time, extra] = unnamed ? [slice(row.line, 0, 0), ...row.cells] : row.cells;
  const kind = CLASSIC_KINDS[position];
  if (!name || !cost || !damage || !reach || !time || extra) {
    reportCellCount(log, row, row.cells.length, 5, '5: name, cost, damage, range, reload time');
    // A broken tower line keeps its place, so that the lines after it are checked against the right kind.
    const holdsNumbers = row.cells.some((cell) => isNumber(cell.text));
    return holdsNumbers && kind ? { name: kind, cost: 0, damage: 0, range: 0, reload: 0, upgrades: [] } : undefined;
  }
  if (!kind)
    log.error(name, `${quote(name.text)} is a sixth tower; the file holds five: ${listOf(CLASSIC_KINDS, 'and')}.`);
  warnOfComma(log, row);
  return {
    name: tidyName(name.text) || (kind ?? ''),
    cost: readNumber(log, 'Cost', cost, amount),
    damage: readNumber(log, 'Damage', damage, amount),
    range: readNumber(log, 'Range', reach, range),
    reload: readNumber(log, 'Reload time', time, reload),
    upgrades: [],
  };
}

function warnOfComma(log: ProblemLog, row: Row): void {
  const comma = findDecimalComma(row);
  if (comma) log.warn(comma, commaAdvice(comma));
}

function readUpgradeLine(log: ProblemLog, row: Row, towers: TowerEntry[], ordinal: number): void {
  const [, name, ...cells] = row.cells;
  const tower = towers.at(-1);
  if (!tower)
    return log.error(row.line, 'This upgrade stands before any tower; move it below the tower it belongs to.');
  if (!name || cells.length === 0) {
    return log.error(row.line, 'An upgrade needs a name and at least one level: u, name, cost:type:value.');
  }
  const kind = CLASSIC_KINDS[towers.length - 1];
  const levels = cells.flatMap((cell) => readLevel(log, cell, kind) ?? []);
  if (ordinal > MAX_UPGRADE_LINES) {
    log.warn(name, `A tower has at most ${MAX_UPGRADE_LINES} upgrade lines; ${quote(name.text)} is not sold.`);
  } else if (levels.length > 0) {
    tower.upgrades.push({ name: tidyName(name.text), levels });
  }
}

function readLevel(log: ProblemLog, cell: Span, kind: ClassicKind | undefined): UpgradeLevel | undefined {
  const [first, second] = [cell.text.indexOf(':'), cell.text.lastIndexOf(':')];
  if (cell.text.split(':').length !== 3) {
    const cause = isNumber(cell.text) ? ' A decimal comma may be the cause: write 1.5, not 1,5.' : '';
    log.error(cell, `Upgrade level is ${quote(cell.text)}; expected cost:type:value, such as 50:d:8.${cause}`);
    return undefined;
  }
  const cost = readNumber(log, 'Upgrade cost', slice(cell, 0, first), amount);
  const code = slice(cell, first + 1, second);
  const type = upgradeType.parse(code.text);
  if (!type) {
    log.error(code, complaint('Upgrade type', code.text, upgradeType));
    return undefined;
  }
  const { what, only, type: valueType } = UPGRADE_TYPES[type];
  const value = readNumber(log, what, slice(cell, second + 1), valueType);
  if (!only || !kind || only === kind) return { cost, type, value };
  log.warn(code, `Only the ${only} tower can use "${type}", and this is the ${kind} tower; the level is not sold.`);
  return undefined;
}
