import type { JSX } from 'preact';
import { MODES } from '../../../../core/games/defence/modes.ts';
import type { Offer } from '../../../../core/network/offer.ts';
import { Badge } from '../../../ui/badge.tsx';
import { plain } from '../../../ui/format.ts';
import { BoardFrame } from '../board-frame.tsx';
import { BRIEFINGS } from '../briefings.ts';
import { SENDING_NAMES } from '../lineup.ts';

function factsOf({ mode, setup: { rules, map } }: Offer): [name: string, value: string][] {
  return [
    rules.war ? ['Sending', SENDING_NAMES[rules.war.sending]] : ['Co-op', MODES[mode].title],
    ['Lives', plain(rules.lives)],
    ['Money', plain(rules.money)],
    ['Map', `${map.width} × ${map.height}`],
  ];
}

/** A room's game, from its offer alone, since a guest may have neither its map nor its mod. */
export function OfferSummary({ offer }: { offer: Offer }): JSX.Element {
  const { mode, title, setup, background } = offer;
  return (
    <>
      <header class="row">
        <Badge picture={BRIEFINGS[mode].badge} />
        <h2>{title}</h2>
      </header>
      <BoardFrame map={setup.map} background={background} />
      <dl class="stats parchment">
        {factsOf(offer).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="aside">
        {setup.rules.war
          ? BRIEFINGS.wars.story
          : 'You defend one board together. Everyone has their own money and towers, and the lives are shared.'}
      </p>
    </>
  );
}
