import { engineOf } from '../../core/engines.ts';
import { formatProblem } from '../../core/formats/problems.ts';
import { Playback } from '../../core/play/playback.ts';
import { resultOf } from '../../core/play/result.ts';
import { diskFile } from '../content/folder.ts';
import { UserError, refusedFor } from '../content/user-error.ts';
import { checkArchiveSize } from '../content/zip.ts';
import { readRecording } from '../store/formats.ts';
import { printResult } from './report.ts';

export function replay(path: string, { json }: { json?: boolean }): void {
  let recording;
  try {
    const file = diskFile(path);
    checkArchiveSize(file.size);
    recording = readRecording(file.read());
  } catch (error) {
    throw new UserError(refusedFor(path, error).problems.map(formatProblem).join('\n'));
  }
  const engine = engineOf(recording);
  const playback = new Playback(engine, recording);
  while (!playback.isOver) {
    playback.step();
    playback.game.takeEvents();
  }
  const { game } = playback;
  const resynchronised = [...playback.resynchronised];
  printResult(
    { ...resultOf(game), ...engine.details(game), ...(resynchronised.length > 0 && { resynchronised }) },
    game.tickMs,
    json,
  );
  if (resynchronised.length > 0)
    console.error(
      `The rules have changed since this was recorded. It was resynchronised at tick ${resynchronised.join(', ')}.`,
    );
}
