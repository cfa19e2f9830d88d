/** In order of preference, the lines in which Node or Chromium name what stopped them. */
const TELLING_LINES = [
  /:FATAL:[^\]]*\] (.+)/,
  /(error while loading shared libraries: .+)/,
  /(Missing X server.*|Failed to connect to Wayland display.*)/,
  /\[cause\]: \w*Error: (.+)/,
  /^\w*Error(?: \[\w+\])?: (.+)/m,
];

/** Picks the one line that a player needs out of all that a failed program has printed. */
export function reasonIn(output: string): string | undefined {
  return TELLING_LINES.map((pattern) => pattern.exec(output)?.[1]?.trim()).find(Boolean);
}
