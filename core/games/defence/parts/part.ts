import * as v from 'valibot';
import type { Phrase, PhraseTable } from '../../../formats/phrases.ts';
import { storedKeys, type Schema } from '../../../play/schema.ts';
import type { View } from '../player/survey.ts';
import type { Threat } from '../player/threat.ts';
import type { Rules } from '../rules/rules.ts';
import type { Stats } from '../units/kinds.ts';

/**
 * An attack is targeting, a delivery, an area and effects. Each module here holds the kinds of one such part: how each
 * is written, its rule, its worth to the computer player, and its words for the shop and the reference page.
 */

/** A tower against a run of like creeps, for estimating what a part is worth. */
export interface Encounter {
  rules: Rules;
  stats: Stats;
  view: View;
  threat: Threat;
}

/** The stored form of a table's phrases, held to the ranges that they have in a file. */
export function phraseSchema<Table extends PhraseTable>(table: Table): Schema<Phrase<Table>> {
  const options = Object.entries(table).map(([kind, keys]) => v.object({ ...storedKeys(keys), kind: v.literal(kind) }));
  return v.variant('kind', options) as Schema as Schema<Phrase<Table>>;
}

/** For descriptions: at most two decimals. */
export function figure(value: number): string {
  return String(Math.round(value * 100) / 100);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
