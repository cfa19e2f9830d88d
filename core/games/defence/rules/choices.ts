/** `farthest` and `last` go by progress along the path; `closest` by distance from the tower. */
export const STRATEGIES = ['farthest', 'last', 'closest', 'strongest', 'weakest', 'fastest', 'random'] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** The games that a tower or spell can be on offer in. */
export const GAME_NAMES = ['classic', 'survivor', 'wars'] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** How well a computer opponent plays. */
export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** All vs All, Send to next, Send to random, and 2 vs 2. */
export const SENDINGS = ['all', 'next', 'random', 'team'] as const;
export type Sending = (typeof SENDINGS)[number];
