import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import Uplot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { css } from '../theme/palette.ts';
import { compact } from './format.ts';

export interface Series {
  rgb: number;
  /** One for each step along the bottom, from 1. */
  values: (number | null)[];
  /** A band round the line, as its lower and upper values. */
  band?: [number[], number[]];
  dash?: number[];
}

interface PlotProps {
  title: string;
  series: Series[];
  /** What a step along the bottom is called. */
  step?: string;
  /** For figures that grow by multiplying. */
  logarithmic?: boolean;
}

function axis(rem: number): Uplot.Axis {
  const faint = { stroke: '#86603a60', width: 1 };
  return {
    stroke: '#e2cca6',
    font: `${0.78 * rem}px "Exo 2 Variable"`,
    grid: faint,
    ticks: { show: false },
    gap: 0.3 * rem,
  };
}

function create(host: HTMLElement, { series, logarithmic }: PlotProps, onHover: (index: number | null) => void): Uplot {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const steps = Math.max(0, ...series.map(({ values }) => values.length));
  const lines: Uplot.Series[] = [{}];
  const bands: Uplot.Band[] = [];
  const columns = series.flatMap(({ rgb, values, band = [], dash = [] }) => {
    if (band.length > 0) bands.push({ series: [lines.length + 2, lines.length + 1], fill: css(rgb, 0.18) });
    lines.push(
      { stroke: css(rgb), width: 2, dash, points: { show: steps === 1 } },
      ...band.map(() => ({ stroke: 'transparent', points: { show: false } })),
    );
    return [values, ...band].map((column) => column.map((value) => (logarithmic && value === 0 ? null : value)));
  });
  const options: Uplot.Options = {
    width: host.clientWidth,
    height: host.clientHeight,
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
    hooks: { setCursor: [({ cursor }) => onHover(cursor.idx ?? null)] },
    scales: {
      x: { time: false },
      y: logarithmic ? { distr: 3 } : { range: (_, _least, most) => [0, Math.max(1, most * 1.05)] },
    },
    axes: [
      { ...axis(rem), size: 1.6 * rem, incrs: [1, 2, 5, 10, 20, 50, 100, 500, 1000, 10_000] },
      {
        ...axis(rem),
        size: 3 * rem,
        space: 1.8 * rem,
        values: (_, ticks) => ticks.map((tick: number | null) => (tick === null ? '' : compact(tick, 1000))),
      },
    ],
    series: lines,
    bands,
  };
  return new Uplot(options, [Array.from({ length: steps }, (_, index) => index + 1), ...columns], host);
}

export function Plot(props: PlotProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [hovered, setHovered] = useState<number | null>(null);
  useLayoutEffect(() => {
    const element = host.current;
    if (!element) return undefined;
    const plot = create(element, props, setHovered);
    const resizes = new ResizeObserver(() =>
      plot.setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    resizes.observe(element);
    return () => {
      resizes.disconnect();
      plot.destroy();
    };
  }, [JSON.stringify(props.series)]);
  return (
    <figure class="plot" aria-label={props.title}>
      <h3>{props.title}</h3>
      <div ref={host} />
      <figcaption>{hovered !== null && <Readout {...props} index={hovered} />}</figcaption>
    </figure>
  );
}

function Readout({ series, step = 'Round', index }: PlotProps & { index: number }): JSX.Element {
  return (
    <>
      {step} {index + 1}:
      {series.map(({ rgb, values, band }, line) => {
        const [value, least, most] = [values, ...(band ?? [])].map((column) => column[index]);
        return (
          typeof value === 'number' && (
            <span key={line}>
              {' '}
              <b style={{ color: css(rgb) }}>{compact(value)}</b>
              {least !== most && ` (${compact(least ?? 0)} to ${compact(most ?? 0)})`}
            </span>
          )
        );
      })}
    </>
  );
}
