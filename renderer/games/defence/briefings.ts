import type { ModeId } from '../../../core/games/defence/modes.ts';
import classic from '../../ui/art/badge-classic.svg';
import sandbox from '../../ui/art/badge-sandbox.svg';
import survivor from '../../ui/art/badge-survivor.svg';
import wars from '../../ui/art/badge-wars.svg';
import classicPoster from '../../ui/art/poster-classic.svg';
import sandboxPoster from '../../ui/art/poster-sandbox.svg';
import survivorPoster from '../../ui/art/poster-survivor.svg';
import warsPoster from '../../ui/art/poster-wars.svg';

/** How the menus present a mode: `about` in the main menu, and `poster` and `story` where it is set up. */
interface Briefing {
  badge: string;
  poster: string;
  about: string;
  story: string;
}

const SANDBOX: Briefing = {
  badge: sandbox,
  poster: sandboxPoster,
  about: 'Try any tower, creep or theme',
  story:
    'A proving ground, where nothing is won or lost. Build what you like, call up any creep, and see what happens.',
};

export const BRIEFINGS: Record<ModeId, Briefing> = {
  classic: {
    badge: classic,
    poster: classicPoster,
    about: 'Five towers, and a road to hold',
    story:
      'The swarm is on the road. Raise towers anywhere beside it, and hold the fort until the last wave is broken.',
  },
  survivor: {
    badge: survivor,
    poster: survivorPoster,
    about: 'Six towers on a grid, against rising waves',
    story:
      'Every wave is stronger than the last, and only kills pay. Make each cell count, and see how long the fort can stand.',
  },
  wars: {
    badge: wars,
    poster: warsPoster,
    about: 'Send creeps, and outlast the rest',
    story: 'Every creep that you send raises your income. The last fort standing wins.',
  },
  sandboxClassic: SANDBOX,
  sandboxGrid: SANDBOX,
};
