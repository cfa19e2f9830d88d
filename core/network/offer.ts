import * as v from 'valibot';
import { megabytes } from '../formats/limits.ts';
import { SCORED_MODES } from '../games/defence/modes.ts';
import { MOST_SEATS } from '../games/defence/ranges.ts';
import { boardCount, type War } from '../games/defence/rules/rules.ts';
import { SetupSchema, type DefenceSetup } from '../games/defence/setup.ts';
import { definitionFor } from '../games/index.ts';
import { faultInSetup } from '../play/playable.ts';
import { AboutSchema } from '../play/recording.ts';
import { describeIssue, flag, wholeBetween } from '../play/schema.ts';
import { TICK_BUDGET } from '../play/simulate.ts';
import { UserError } from '../user-error.ts';
import { coopRules } from './coop.ts';
import { NETWORK_LIMITS } from './limits.ts';
import { cleanTextUpTo } from './text.ts';

export const FEWEST_SEATS = 2;
export const TITLE_LENGTH = 400;

/** The name of an asset, which cannot lead anywhere else. */
export const BackgroundSchema = v.nullable(v.pipe(v.string(), v.regex(/^\w{1,64}\.\w{1,8}$/)));

/** The game that a room's owner puts up. It holds all that the others need, so they install nothing. */
const OfferSchema = v.object({
  mode: v.picklist(SCORED_MODES),
  title: cleanTextUpTo(TITLE_LENGTH),
  setup: SetupSchema,
  /** Without this, the server draws a seed for each match. */
  keepsSeed: v.optional(flag, false),
  tickLimit: v.optional(wholeBetween(1, TICK_BUDGET), TICK_BUDGET),
  /** The map's picture and the mod's looks are shown to those who happen to have them. */
  background: v.optional(BackgroundSchema, null),
  mod: AboutSchema.entries.mod,
});

export type Offer = v.InferOutput<typeof OfferSchema>;
export type OfferDraft = v.InferInput<typeof OfferSchema>;

/** Throws a `UserError` for anything that cannot be played over a network. */
export function parseOffer(json: string): Offer {
  const bytes = new TextEncoder().encode(json).length;
  if (bytes > NETWORK_LIMITS.offerBytes)
    throw new UserError(
      `This game's rules and map come to ${megabytes(bytes)}; the limit for network play is ${megabytes(NETWORK_LIMITS.offerBytes)}.`,
    );
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), OfferSchema), json, { abortEarly: true });
  const fault = parsed.success ? faultInOffer(parsed.output) : describeIssue(parsed.issues[0]);
  if (!parsed.success || fault) throw new UserError(`This game cannot be played over a network. ${fault}`);
  return parsed.output;
}

function faultInOffer({ mode, setup }: Offer): string | null {
  const { seats, sandbox, war } = setup.rules;
  if (sandbox) return 'It is a sandbox.';
  if (seats.length < FEWEST_SEATS) return `It needs ${FEWEST_SEATS} to ${MOST_SEATS} seats.`;
  if ((war !== null) !== (mode === 'wars')) return 'Its rules are those of another mode.';
  if (boardCount(setup.rules) !== (war ? seats.length : 1))
    return war ? 'Each seat needs a board of its own.' : 'Its seats have to share one board.';
  return faultInSetup(setup, definitionFor(mode));
}

/** Makes the setup of a game alone into one for people. Tower Wars has its seats already. */
export function forPeople(setup: DefenceSetup, count: number): DefenceSetup {
  const { rules } = setup;
  if (!rules.war) return { ...setup, rules: coopRules(rules, count) };
  const seats = rules.seats.map((seat) => ({ ...seat, isComputer: false }));
  return { ...setup, rules: { ...rules, seats, war: withOneSkill(rules.war) } };
}

/** Whichever seat the computer takes, it plays at the level that was chosen for the opponents. */
function withOneSkill(war: War): War {
  return { ...war, skills: war.skills.map((skill) => war.skills.at(-1) ?? skill) };
}
