import type { JSX } from 'preact';
import star from './art/star.svg';
import { counted } from './format.ts';

export function Star(): JSX.Element {
  return <img class="star" src={star} alt="" draggable={false} />;
}

/** A row of `of` stars, of which the first `count` are lit. */
export function Stars({ count, of }: { count: number; of: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${count} of ${counted(of, 'star')}`}>
      {Array.from({ length: of }, (_, index) => (
        <img key={index} class={index < count ? 'star' : 'star unlit'} src={star} alt="" draggable={false} />
      ))}
    </span>
  );
}
