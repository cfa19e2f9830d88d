/** Space, what drifts by in it, and the hangar. The field shows the heights from -310 to 310. */
import { box, curve, facet, oval, twinFacet } from '../cel/outlines.ts';
import { clipped, creases, halo, newId, patch, posed, solid } from '../cel/paint.ts';
import { dice, motes, several, washed, WHOLE } from '../cel/scenery.ts';
import { faded, flat, line } from '../vector/paint.ts';
import { circle, each, group, paired, radial, regular, star } from '../vector/shapes.ts';

/** `content`, seen through clouds of noise. A higher `density` leaves fewer gaps. */
function clouded(seed: number, frequency: string, density: number, ...content: string[]): string {
  const id = newId();
  const noise = `<feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="5" seed="${seed}"/>
    <feColorMatrix values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  0 0 0 2.6 ${density - 1.3}"/><feComposite in="SourceGraphic" operator="in"/>`;
  return `<filter id="${id}" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">${noise}</filter>${group(`filter="url(#${id})"`, ...content)}`;
}

/** It is dark and cool, so that the red shots stand out. */
export function space(): string {
  const roll = dice(2);
  const band = (...content: string[]): string => posed(0, 0, -24, 1, ...content);
  return [
    washed(-400, 400, ['#080822', '#0c1238', '#061428'], WHOLE),
    band(halo('#3a2a9c', 0.75, -60, 0, 820, 330), halo('#0f6c94', 0.6, 300, 130, 460, 260)),
    clouded(4, '.005', 0.42, band(halo('#8a48e0', 1, -230, -30, 520, 270), halo('#20b4d0', 0.9, 290, 90, 430, 230))),
    clouded(9, '.009', 0.2, band(halo('#e08ae8', 0.85, -200, -20, 330, 130), halo('#9af4f0', 0.7, 270, 70, 260, 100))),
    clouded(15, '.006', 0.35, band(halo('#070720', 1, 0, 40, 900, 190))),
    several(520, () =>
      faded(roll(0.2, 0.8), flat('#cfdcff', circle(roll(-500, 500), roll(-500, 500), roll(0.4, 0.9)))),
    ),
    several(7, () =>
      posed(
        roll(-480, 480),
        roll(-300, 300),
        0,
        roll(0.5, 1),
        halo('#9fc4ff', 0.6, 0, 0, 18),
        flat('#e8f2ff', star(4, 9, 0.9)),
      ),
    ),
  ].join('');
}

/** A ringed giant, lit from the top left. */
export function planet(): string {
  const roll = dice(6);
  const globe = oval(0, 0, 56).svg;
  const rings = each(
    [
      [72, 6, 0.35],
      [81, 9, 0.6],
      [90, 4, 0.4],
      [96, 2, 0.3],
    ] as const,
    ([radius, width, opacity]) =>
      faded(opacity, group('transform="scale(1 .27)"', line('#8fb4e0', width, oval(0, 0, radius).svg))),
  );
  const belts = several(17, (index) => {
    const y = -58 + index * 7 + roll(-2, 2);
    const belt = curve(`-60,${y - 4} -24,${y + roll(2, 5)} 16,${y + roll(3, 6)} 60,${y - 4}`);
    return faded(
      roll(0.25, 0.7),
      line(['#7fd6dc', '#1f4f9c', '#4a9cc8', '#5a58b8'][index % 4] ?? '', roll(2, 6), belt),
    );
  });
  const night = several(9, (step) => faded(0.19, line('#060820', 90, oval(-18, -22, 92 + step * 3.6).svg)));
  return posed(
    0,
    0,
    -20,
    1,
    rings,
    halo('#58c4f0', 0.9, -3, -3, 76),
    flat('#3478b4', globe),
    clipped(
      globe,
      belts,
      patch('#9fe4e4', 0.6, oval(-14, 14, 9, 4)),
      patch('#3478b4', 0.8, oval(-14, 14, 5, 2)),
      night,
      faded(0.5, line('#9fe8ff', 1.6, oval(1, 1, 56.6).svg)),
    ),
    clipped(box(0, 50, 220, 100, 0).svg, rings),
  );
}

/** From above, with the ship's place in the middle. */
export function hangar(): string {
  const roll = dice(11);
  const plates = several(100, (index) => {
    const [x, y] = [(index % 10) * 100 - 450, Math.floor(index / 10) * 100 - 450];
    const rivets = [-40, 40].flatMap((across) => [-40, 40].map((down) => oval(x + across, y + down, 2)));
    return patch('#34446c', roll(0.55, 1), box(x, y, 96, 96, 4)) + patch('#151d36', 0.8, ...rivets);
  });
  const crate = (x: number, y: number, degrees: number, tone: 'amber' | 'teal' | 'iron'): string =>
    posed(
      x,
      y,
      degrees,
      1.5,
      patch('#060a18', 0.4, box(4, 6, 44, 44)),
      solid(
        tone,
        box(0, 0, 40, 40),
        creases(tone, '-14,-14! 14,-14! 14,14! -14,14! -14,-14!', '-14,-14 14,14', '14,-14 -14,14'),
      ),
    );
  const drum = (x: number, y: number): string =>
    posed(
      x,
      y,
      0,
      1.5,
      solid('red', oval(0, 0, 14)),
      solid('wine', oval(0, 0, 9)),
      patch('#d0dcee', 1, oval(3, -3, 2)),
    );
  const arm = posed(
    0,
    0,
    0,
    2,
    solid('iron', oval(0, 0, 22)),
    solid('amber', facet('-8,-8 -30,-52 -19,-57 9,-3')),
    solid('amber', facet('-26,-60 -64,-46 -61,-38 -22,-50')),
    solid('coal', oval(0, 0, 10)),
    solid('coal', oval(-25, -54, 7)),
    solid('steel', facet('-62,-50 -78,-44 -68,-41 -74,-32 -58,-35')),
  );
  const wall = [
    patch('#060a18', 0.45, box(470, 0, 90, 1000, 0)),
    patch('#182240', 1, box(480, 0, 70, 1000, 0)),
    each(
      [
        [458, '#5f7299', 10],
        [474, '#cf6419', 7],
        [490, '#3a4768', 12],
      ] as const,
      ([x, colour, width]) => line(colour, width, curve(`${x},-500 ${x},500`)),
    ),
    several(
      7,
      (index) =>
        patch('#0c1224', 1, box(476, index * 150 - 450, 64, 18)) +
        halo('#7fe8ff', 0.5, 436, index * 150 - 450, 90) +
        patch('#d8faff', 1, box(442, index * 150 - 450, 7, 40)),
    ),
  ];
  const warning = radial(48, 0, patch('#ffc24b', 0.9, facet('284,-12 304,-3 304,15 284,6')));
  return [
    flat('#141c34', WHOLE),
    plates,
    patch('#0c1224', 0.55, box(0, -400, 240, 300, 0)),
    paired(
      several(
        5,
        (index) =>
          halo('#37dcc1', 0.8, 120, -330 - index * 38, 22) + patch('#ccfff4', 1, oval(120, -330 - index * 38, 4)),
      ),
    ),
    each([-350, -400, -450], (y) => posed(0, y, 0, 1, patch('#ffc24b', 0.75, twinFacet('0,-26 56,6 56,22 0,-10')))),
    each(
      ['440,250 380,270 330,230 260,170', '-440,-90 -390,-60 -350,-90 -290,-70'],
      (hose) => line('#0c1224', 13, curve(hose)) + line('#128c8c', 7, curve(hose)),
    ),
    patch('#060a18', 0.5, oval(0, 8, 322)),
    patch('#10162c', 1, oval(0, 0, 310)),
    warning,
    patch('#42558a', 1, oval(0, 0, 278)),
    patch('#2a3862', 1, oval(0, 0, 266)),
    line('#1a2446', 3, radial(12, 15, curve('120,0 266,0')), regular(12, 120, 15), oval(0, 0, 200).svg),
    faded(0.25, line('#37dcc1', 14, oval(0, 0, 246).svg)),
    group('stroke-dasharray="104 24.8"', line('#7ff4e0', 4, oval(0, 0, 246).svg)),
    halo('#a8dcff', 0.5, 0, -20, 380),
    posed(392, -130, 10, 1, arm),
    posed(-392, 130, 186, 1, arm),
    crate(-370, -290, 8, 'amber'),
    crate(-300, -345, -10, 'iron'),
    crate(-378, -366, 0, 'teal'),
    crate(372, 350, -6, 'amber'),
    crate(298, 372, 12, 'iron'),
    drum(380, -330),
    drum(338, -358),
    drum(384, -378),
    drum(-376, 352),
    paired(...wall),
    faded(0.4, motes(roll, '#bfe8ff', 12, -400, 400)),
  ].join('');
}
