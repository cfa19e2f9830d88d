import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';

const ZOOM = 10;
const MARGIN = 40;
const ACCENT = '#1558d6';

/** An SVG of an animation strip, enlarged, with each frame's descriptor pixel marked and read out. */
export function stripDiagram(file: string): string {
  const bytes = readFileSync(file);
  const { width, height, data } = PNG.sync.read(bytes);
  const frameSize = height - 1;
  const side = frameSize * ZOOM;
  const frames = Array.from({ length: width / frameSize }, (_, index) => {
    const blue = data.readUInt8(4 * (frameSize * width + index * frameSize) + 2);
    return `<g transform="translate(${index * side})">
      <text x="${side / 2}" y="-12" text-anchor="middle">Frame ${index + 1}</text>
      <rect width="${side}" height="${side}" fill="none" stroke="#777"/>
      <circle cx="${ZOOM / 2}" cy="${side + ZOOM / 2}" r="13" fill="none" stroke="${ACCENT}" stroke-width="3"/>
      <text y="${side + 42}" fill="${ACCENT}">Blue value ${blue}</text>
      <text y="${side + 64}">${blue === 0 ? 'Stop frame' : `Shown for ${blue * 50} ms`}</text>
    </g>`;
  });
  return `<svg width="100%" height="100%" display="block" font-family="sans-serif" font-size="17">
    <g transform="translate(${MARGIN / 2} ${MARGIN})">
      <rect width="${width * ZOOM}" height="${side}" fill="#e8e8e8"/>
      <rect y="${side}" width="${width * ZOOM}" height="${ZOOM}" fill="#ffe08a"/>
      <image width="${width * ZOOM}" height="${height * ZOOM}" style="image-rendering: pixelated"
        href="data:image/png;base64,${bytes.toString('base64')}"/>
      ${frames.join('')}
      <text x="${width * ZOOM + 12}" y="${side / 2}">${frameSize} x ${frameSize} px each</text>
      <text x="${width * ZOOM + 12}" y="${side + ZOOM}">Descriptor row</text>
    </g>
  </svg>`;
}
