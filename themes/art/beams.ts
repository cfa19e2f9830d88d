import type { Family } from './roster.ts';

export type Keys = Record<string, string>;

/** A pale core over a translucent glow in the family's colour. */
function beam(part: 'shot' | 'splash' | 'target', inner: string, outer: string, colour: string): Keys {
  const paler = colour.replace(/../g, (channel) => Math.round(178 + parseInt(channel, 16) * 0.3).toString(16));
  return {
    [`${part}InnerStroke`]: inner,
    [`${part}InnerColor`]: paler.toUpperCase() + (part === 'shot' ? '' : 'B0'),
    [`${part}OuterStroke`]: outer,
    [`${part}OuterColor`]: colour + (part === 'shot' ? '80' : '48'),
  };
}

/** The shot, splash and target keys of one tower. Beams thicken with its level. */
export function beamKeys({ id, colour }: Family, level: number): Keys {
  const core = (4 + 1.5 * level) / 10;
  const halo = (18 + 3 * level) / 10;
  const stroked = (part: 'shot' | 'splash', kind: string, shape = ''): Keys =>
    beam(part, `${kind}:${core}${shape}`, `${kind}:${halo}${shape}`, colour);
  switch (id) {
    case 'gun':
      return { shot: 'DIRECT', ...stroked('shot', 'dashed', ':5:3') };
    case 'frost':
      return {
        shot: 'DIRECT',
        ...stroked('shot', 'wobble', ':1.2:1'),
        ...(level === 4 ? stroked('splash', 'dashed', ':3:3') : {}),
      };
    case 'cannon':
      return { shot: 'DIRECT', ...stroked('shot', 'solid'), ...stroked('splash', 'solid') };
    case 'missile':
      return stroked('splash', 'wobble', ':1:1');
    case 'tesla':
      return { shot: 'DIRECT', ...stroked('shot', 'zigzag', ':1.5:6') };
    case 'orbital':
      return {
        shot: 'ORBIT',
        ...beam('shot', `solid:${1 + level}`, `solid:${3 + 2 * level}`, colour),
        ...beam('target', 'dashed:0.5:2:2', 'solid:1.6', colour),
      };
  }
}
