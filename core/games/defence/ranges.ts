import * as v from 'valibot';
import { LIMITS } from '../../formats/limits.ts';
import { above, between, wholeBetween } from '../../play/schema.ts';
import { MAX_TICKS, micros } from './quantities.ts';
import { STRATEGIES } from './rules/choices.ts';

/** The ranges of values in rules, states and commands: the limits of the configs, in the engine's units. */

export const MOST_SEATS = 4;

export const amount = wholeBetween(0, LIMITS.amount);
export const fullHealth = wholeBetween(1, LIMITS.amount);
export const healthLeft = above(0, LIMITS.amount);
export const share = between(0, 1);
/** In microseconds. */
export const duration = wholeBetween(0, micros(LIMITS.seconds));
/** In microseconds. It has a floor because a loop runs once for each period that fits in a tick. */
export const period = wholeBetween(micros(LIMITS.minReloadSeconds), micros(LIMITS.seconds));
export const actionTicks = wholeBetween(0, MAX_TICKS);
export const strategy = v.picklist(STRATEGIES);
export const creepKindIndex = wholeBetween(0, LIMITS.unitsOfAKind - 1);
