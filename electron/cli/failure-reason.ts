/** In order of preference, patterns for the line in which Node or Chromium gives the cause of a failure. */
const CAUSE_PATTERNS = [
  /:FATAL:[^\]]*\] (.+)/,
  /(error while loading shared libraries: .+)/,
  /(Missing X server.*|Failed to connect to Wayland display.*)/,
  /\[cause\]: \w*Error: (.+)/,
  /^\w*Error(?: \[\w+\])?: (.+)/m,
];

/** Picks the one line that a player needs out of all that a failed program has printed. */
export function failureReason(output: string): string | undefined {
  return CAUSE_PATTERNS.map((pattern) => pattern.exec(output)?.[1]?.trim()).find(Boolean);
}
