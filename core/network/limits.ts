const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

/** How much may come at once, and how much each second after that. */
export interface Rate {
  burst: number;
  perSecond: number;
}

/** What a server and a client allow each other. docs/network.md lists these. */
export const NETWORK_LIMITS = {
  nameLength: 24,
  roomNameLength: 40,
  passwordLength: 64,
  chatLength: 300,
  /** Players and spectators. */
  members: 16,
  rooms: 200,
  connections: 2000,
  roomsPerAddress: 8,
  connectionsPerAddress: 64,
  /** A match's rules and map, as JSON. */
  offerBytes: MEGABYTE,
  requestBytes: 4 * KILOBYTE,
  clientMessageBytes: MEGABYTE + KILOBYTE,
  serverMessageBytes: 32 * MEGABYTE,
  ordersAtOnce: 200,
  /** A match that reaches this many commands is stopped. */
  matchCommands: 200_000,
} as const;

export const RATES = {
  /** From one address. */
  requests: { burst: 60, perSecond: 5 },
  clientMessages: { burst: 400, perSecond: 100 },
  clientBytes: { burst: 4 * MEGABYTE, perSecond: 256 * KILOBYTE },
  serverMessages: { burst: 20_000, perSecond: 1000 },
  serverBytes: { burst: 64 * MEGABYTE, perSecond: 8 * MEGABYTE },
  orders: { burst: 400, perSecond: 40 },
  chat: { burst: 6, perSecond: 0.5 },
  snapshots: { burst: 3, perSecond: 0.5 },
} as const satisfies Record<string, Rate>;

export const DEFAULT_PORT = 4757;
/** Of `redoubt host --speed`. */
export const MOST_SERVER_SPEED = 1000;
