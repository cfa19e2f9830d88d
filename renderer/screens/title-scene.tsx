import type { JSX } from 'preact';
import flag from '../ui/art/flag.svg';
import title from '../ui/art/title.svg';
import wasp from '../ui/art/wasp.svg';

/** What moves, with its left, top and width in the units of the painting, which is 1920 wide. */
const ACTORS = [
  { kind: 'flag', picture: flag, x: 1360, y: 124, width: 76 },
  { kind: 'flag', picture: flag, x: 1622, y: 156, width: 76 },
  { kind: 'flier', picture: wasp, x: 860, y: 470, width: 150 },
  { kind: 'flier', picture: wasp, x: 1040, y: 330, width: 104 },
  { kind: 'flier', picture: wasp, x: 1040, y: 560, width: 84 },
  { kind: 'flier', picture: wasp, x: 900, y: 270, width: 66 },
];

/** The painting behind the main menu. It is drawn once, and only a few small pictures move over it. */
export function TitleScene(): JSX.Element {
  return (
    <div class="title-scene" aria-hidden="true">
      <img src={title} alt="" draggable={false} />
      {ACTORS.map(({ kind, picture, x, y, width }, index) => (
        <img
          key={index}
          class={kind}
          src={picture}
          alt=""
          draggable={false}
          style={{ '--x': x, '--y': y, '--width': width, '--index': index }}
        />
      ))}
    </div>
  );
}
