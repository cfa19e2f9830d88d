import {
  Ban,
  Crown,
  Cross,
  EyeOff,
  Feather,
  Footprints,
  HeartCrack,
  HeartPulse,
  Rabbit,
  Shield,
  ShieldHalf,
  ShieldOff,
  Sparkles,
  Split,
  Umbrella,
  type LucideIcon,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { safeText } from '../../../../core/formats/safe-text.ts';
import { creepIndexOf, creepKindOf } from '../../../../core/games/defence/board.ts';
import type { Rules } from '../../../../core/games/defence/rules/rules.ts';
import { traitsOf, type Trait } from '../../../../core/games/defence/units/describe.ts';
import type { CreepKind } from '../../../../core/games/defence/units/kinds.ts';
import { skin } from '../../../theme/skin.ts';
import { plain } from '../../../ui/format.ts';
import { creepName } from './wording.ts';

const ICONS: Record<Trait['kind'], LucideIcon> = {
  boss: Crown,
  flying: Feather,
  hidden: EyeOff,
  armour: Shield,
  resists: Umbrella,
  weakness: ShieldOff,
  immune: Ban,
  unslowable: Footprints,
  shield: ShieldHalf,
  regenerates: HeartPulse,
  heals: Cross,
  splits: Split,
  ability: Sparkles,
  lives: HeartCrack,
};

/** From this many cells a second, a creep is called fast. */
const FAST = 1.8;

interface TraitProps {
  kind: CreepKind;
  rules: Rules;
  /** In cells a second, where a wave gives another than the creep's own. */
  speed?: number;
}

function shownTraits({
  kind,
  rules,
  speed = kind.speed,
}: TraitProps): { Icon: LucideIcon; label: string; detail: string }[] {
  const nameOf = (id: string): string =>
    creepName(creepKindOf({ rules }, { kind: creepIndexOf(rules, id) }), skin.value.sections);
  const traits = traitsOf(kind, rules, nameOf).map((trait) => ({
    Icon: ICONS[trait.kind],
    label: safeText(trait.label),
    detail: safeText(trait.detail),
  }));
  return speed < FAST
    ? traits
    : [...traits, { Icon: Rabbit, label: 'fast', detail: `Moves ${plain(speed)} cells a second` }];
}

/** Each trait with its icon: explained, or when `brief` only named. */
export function TraitList({ brief = false, ...props }: TraitProps & { brief?: boolean }): JSX.Element | null {
  const traits = shownTraits(props);
  if (traits.length === 0) return null;
  return (
    <ul class={`creep-traits ${brief ? 'brief' : ''}`} aria-label="Traits">
      {traits.map(({ Icon, label, detail }, index) => (
        <li key={index}>
          <Icon />
          <span>
            <b>{label}</b> {!brief && detail}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** One icon for each kind of trait. */
export function TraitIcons(props: TraitProps): JSX.Element {
  const traits = shownTraits(props);
  return (
    <span class="trait-icons">
      {[...new Set(traits.map(({ Icon }) => Icon))].map((Icon, index) => {
        const labels = traits.filter((trait) => trait.Icon === Icon).map(({ label }) => label);
        return <Icon key={index} role="img" aria-label={labels.join(', ')} />;
      })}
    </span>
  );
}
