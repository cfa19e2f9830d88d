import type { JSX } from 'preact';

/** The round picture that stands for a game, or for a group of options. */
export function Badge({ picture }: { picture: string }): JSX.Element {
  return <img class="badge" src={picture} alt="" draggable={false} />;
}
