import type { JSX } from 'preact';
import { ATTRIBUTES, runeOfLetter, type Rune } from '../../../core/games/runes/board.ts';
import { describeEffects } from '../../../core/games/runes/effects.ts';
import { BEATS } from '../../../core/games/runes/formulas.ts';
import type { Character, Power } from '../../../core/games/runes/model.ts';
import { skin } from '../../theme/skin.ts';
import { css } from '../../theme/palette.ts';
import { Picture } from '../../ui/portrait.tsx';
import { counted } from '../../ui/format.ts';
import { RUNE_COLOURS } from './layout.ts';

export function RuneIcon({ rune }: { rune: Rune }): JSX.Element {
  return (
    <span class="rune-icon" role="img" aria-label={rune} title={rune}>
      <Picture layers={[skin.value.sections.RUNES[`${rune}Stone`]]} />
    </span>
  );
}

export function Face({ character }: { character: Character }): JSX.Element {
  return (
    <span class="face" style={{ '--tone': css(RUNE_COLOURS[character.attribute]) }}>
      <Picture layers={[skin.value.sections.PORTRAITS[`portrait${character.portrait}`] ?? null]} />
      <RuneIcon rune={character.attribute} />
    </span>
  );
}

/** A skill or trait in words, with any pattern that it sets. */
function PowerText({ title, power: { name, effects } }: { title: string; power: Power }): JSX.Element {
  const pattern = effects.find((effect) => effect.name === 'pattern')?.letters;
  return (
    <span class="power">
      <b>
        {title}: {name}
      </b>
      <small>{describeEffects(effects)}</small>
      {pattern && (
        <span class="pattern" aria-hidden="true">
          {pattern
            .split('')
            .map(runeOfLetter)
            .map((rune, cell) => (rune ? <RuneIcon key={cell} rune={rune} /> : <i key={cell} />))}
        </span>
      )}
    </span>
  );
}

export function SkillText({ character }: { character: Character }): JSX.Element {
  return <PowerText title={`Every ${counted(character.cooldown, 'turn')}`} power={character.skill} />;
}

export function TraitText({ character }: { character: Character }): JSX.Element {
  return <PowerText title="As captain" power={character.trait} />;
}

/** Which attribute hits which twice as hard. */
export function Matchups(): JSX.Element {
  return (
    <ul class="matchups aside" aria-label="Double damage">
      {ATTRIBUTES.map((attribute) => (
        <li key={attribute}>
          <RuneIcon rune={attribute} /> beats <RuneIcon rune={BEATS[attribute]} />
        </li>
      ))}
    </ul>
  );
}
