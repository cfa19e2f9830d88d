import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import type { RecordingInfo, RecordingKind, RequestOf } from '../../core/api.ts';
import { compare, UNFINISHED_AUTOSAVES, type About } from '../../core/play/recording.ts';
import { UserError } from '../../core/user-error.ts';
import { withLock } from './lock.ts';
import { RecordingStore, refuseToStore } from './recording-store.ts';

/** The latest finished run of a game keeps its autosave, since a win can be played on into the endless waves. */
const FINISHED_AUTOSAVES = 1;
/** Earlier releases kept one autosave for each game among the named saves. */
const OLD_AUTOSAVE_NAMES = [
  'classic',
  'survivor',
  'wars',
  'sandboxClassic',
  'sandboxGrid',
  'runes',
  'horde',
  'pilot',
].map((game) => `Autosave of ${game}`);

/** The runs that count towards one limit. A game's screen does not offer missions, so they must not push its runs out. */
function groupOf({ record, mod }: About): string {
  if (!mod?.mission) return record.game;
  return mod.mission.isTrial ? 'trials' : `missions of ${mod.key}`;
}

/** Stores each run: an autosave while it is recent, and a permanent replay. Both are named by the run's id. */
export class RunStore {
  readonly recordings: Record<RecordingKind, RecordingStore>;
  private readonly enqueue = pLimit(1);

  constructor(home: string, notify: (message: string) => void) {
    this.recordings = {
      saves: new RecordingStore(home, 'saves', notify),
      autosaves: new RecordingStore(home, 'autosaves', notify),
      replays: new RecordingStore(home, 'replays', notify),
    };
  }

  /** Returns the run's id. That is a new one if another window has played the same run on, so that both are kept. */
  store({ recording, previous, to }: RequestOf<'storeRun'>): Promise<string> {
    const { autosaves, replays } = this.recordings;
    return this.locked(async () => {
      const stored = previous && (await this.latestOf(recording.about.id));
      const id = stored && compare(stored.end, previous) !== 0 ? randomUUID() : recording.about.id;
      const run = { ...recording, about: { ...recording.about, id } };
      if (to !== 'autosave') await replays.write(id, run);
      await (to === 'replay' ? autosaves.remove(id) : autosaves.write(id, run));
      await this.retireOldAutosaves(groupOf(run.about));
      return id;
    });
  }

  async migrateOldAutosaves(): Promise<void> {
    const { saves, autosaves } = this.recordings;
    const found = await Promise.all(OLD_AUTOSAVE_NAMES.map((name) => saves.summaryOf(name)));
    // The oldest first, so that the newest is still the one that Continue resumes.
    for (const { name, about } of found.filter((old) => old !== null).sort((a, b) => a.storedAt - b.storedAt)) {
      const recording = await saves.read(name);
      // One that holds its name was saved under it by the player.
      if (recording.name !== undefined) continue;
      const id = (await autosaves.summaryOf(about.id)) ? randomUUID() : about.id;
      await autosaves.write(id, { ...recording, about: { ...about, id } });
      await saves.remove(name);
    }
  }

  private async latestOf(id: string): Promise<RecordingInfo | null> {
    return (await this.recordings.autosaves.summaryOf(id)) ?? this.recordings.replays.summaryOf(id);
  }

  /** An autosave over the limit becomes its run's replay, which the player can still take over. */
  private async retireOldAutosaves(group: string): Promise<void> {
    const { autosaves, replays } = this.recordings;
    const ofGroup = (await autosaves.list()).filter(({ about }) => groupOf(about) === group);
    const isUnfinished = ({ standing }: RecordingInfo): boolean => standing.outcome === 'playing';
    const surplus = [
      ...ofGroup.filter(isUnfinished).slice(UNFINISHED_AUTOSAVES),
      ...ofGroup.filter((item) => !isUnfinished(item)).slice(FINISHED_AUTOSAVES),
    ];
    for (const { name, about, end } of surplus) {
      const replay = await replays.summaryOf(about.id);
      if (!replay || compare(replay.end, end) < 0) await replays.write(about.id, await autosaves.read(name));
      await autosaves.remove(name);
    }
  }

  private locked<T>(work: () => Promise<T>): Promise<T> {
    return this.enqueue(() => withLock(this.recordings.autosaves.folder, work)).catch((error: unknown) =>
      error instanceof UserError ? Promise.reject(error) : refuseToStore(error),
    );
  }
}
