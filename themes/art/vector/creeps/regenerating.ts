/** The soft, green creeps that heal. */
import { core, dome, glow, plate, seams } from '../paint.ts';
import { blob, circle, each, ellipse, mirrored, path, placed, taper } from '../shapes.ts';
import { eyes, fangs, gloss, legs, ripple, swing } from './anatomy.ts';

export function polyp(phase: number): string {
  const squeeze = swing(phase) * 3;
  const tentacles = each([-24, -12, 0, 12, 24], (y, index) =>
    taper(ripple([6, y], 180 - y * 0.7, 68 - Math.abs(y) * 0.4, 8, phase + index * 0.3), 10, 2),
  );
  return [
    plate('green', tentacles),
    dome(
      'moss',
      each([-28, -14, 0, 14, 28], (y) => circle(0, y * (1 + squeeze / 40), 9)),
    ),
    dome('green', blob(`${56 - squeeze},0 48,${30 + squeeze} 4,${42 + squeeze} -2,${34 + squeeze} 4,0`)),
    glow('lime', mirrored(circle(14, 23, 4.5))),
    core('lime', 27, 11),
    dome('pit', ellipse(29, 0, 7, 2)),
    gloss(path('M22,-29Q36,-26 44,-16')),
  ].join('');
}

export function sporeling(phase: number): string {
  const segments = [
    { x: -50, radius: 15 },
    { x: -29, radius: 23 },
    { x: -3, radius: 28 },
    { x: 22, radius: 23 },
  ];
  const body = each(segments, ({ x, radius }, index) => {
    const beat = swing(phase + index / 4);
    const sacs = mirrored(circle(-2, radius + 6, radius * 0.36 + beat));
    return placed(
      x + beat * 2,
      beat * 3,
      0,
      plate('moss', mirrored(taper(ripple([0, 0], 105, radius + 32, 6, phase + index / 4), 14))),
      dome('lime', sacs),
      dome('green', ellipse(0, 0, radius * 0.8, radius)),
      glow('lime', circle(-5, 0, radius * 0.2), mirrored(circle(-3, radius * 0.55, radius * 0.11))),
    );
  });
  return body + plate('white', fangs(50, 9, 19, phase)) + dome('moss', ellipse(42, 0, 17, 19)) + eyes('lime', 47, 9, 7);
}

function hydraHead(degrees: number, length: number, phase: number): string {
  const spine = ripple([-14, 0], degrees, length, 6, phase);
  const [x, y] = spine.at(-1) ?? [0, 0];
  const head = [
    plate('white', fangs(12, 5, 13, phase), mirrored(path('M0,9L-20,19L-9,3Z'))),
    dome('green', blob('22,0 16,9 -4,18 -14,0')),
    eyes('coral', 6, 6.5, 5),
  ];
  return plate('moss', taper(spine, 21, 13)) + placed(x, y, degrees * 0.45, ...head);
}

export function hydra(phase: number): string {
  return [
    plate('moss', legs({ angles: [100, 140], hipX: -22, reach: 62, width: 14 }, phase)),
    plate('green', taper(ripple([-40, 0], 180, 32, 10, phase), 22)),
    hydraHead(-46, 60, phase + 0.33),
    hydraHead(46, 60, phase + 0.66),
    hydraHead(0, 60, phase),
    dome('green', blob('12,0 4,30 -34,36 -56,0')),
    seams(mirrored(path('M-6,8Q-12,18 -6,26M-34,10Q-40,14 -36,22'))),
    glow('lime', mirrored(circle(-21, 21, 4.5))),
    core('lime', -20, 10 + swing(phase)),
  ].join('');
}
