import { compare, type Recording, type Snapshot } from './recording.ts';

/**
 * Most of a large autosave is the snapshots that the one before it had too. So the page sends those without their
 * states, and the host puts the states back.
 */

function mapSnapshots(recording: Recording, change: (snapshot: Snapshot) => Snapshot): Recording {
  return { ...recording, snapshots: recording.snapshots.map(change) as Recording['snapshots'] };
}

export function withoutSentStates(recording: Recording, sent: readonly Snapshot[]): Recording {
  return mapSnapshots(recording, (snapshot) => (sent.includes(snapshot) ? { ...snapshot, state: null } : snapshot));
}

/** The host's side. It holds the snapshots of the latest sender alone. */
export class SnapshotCache {
  private latest: { sender: string; snapshots: readonly Snapshot[] } | undefined;

  /** The whole recording, or null if a state that it lacks is not held. */
  complete(recording: Recording, sender: string): Recording | null {
    const held = this.latest?.sender === sender ? this.latest.snapshots : [];
    const whole = mapSnapshots(recording, (snapshot) =>
      snapshot.state === null ? (held.find((other) => compare(other, snapshot) === 0) ?? snapshot) : snapshot,
    );
    if (whole.snapshots.some(({ state }) => state === null)) return null;
    this.latest = { sender, snapshots: whole.snapshots };
    return whole;
  }
}
