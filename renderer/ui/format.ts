const SUFFIXES = [
  [1e12, 'T'],
  [1e9, 'B'],
  [1e6, 'M'],
  [1e3, 'k'],
] as const;
/** Making a formatter takes far longer than using one. */
const PLAIN = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

/** At most two decimals, with thousands grouped. */
export function plain(value: number): string {
  return PLAIN.format(value);
}

/** Short enough for a button. It rounds down, so that it never shows more money than there is. */
export function compact(value: number, from = 10_000): string {
  const scale = value >= from ? SUFFIXES.find(([unit]) => value >= unit) : undefined;
  if (!scale) return String(Math.round(value * 100) / 100);
  const scaled = value / scale[0];
  return `${scaled >= 100 ? Math.floor(scaled) : Math.floor(scaled * 10 + 1e-9) / 10}${scale[1]}`;
}

/** For a sheet of results: in full, with thousands grouped, for as long as that fits. */
export function total(value: number): string {
  return value < 1e6 ? plain(value) : compact(value);
}

export function clock(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${plain(count)} ${count === 1 ? one : many}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
