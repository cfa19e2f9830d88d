import { formatProblem } from '../../core/formats/problems.ts';
import { definitionOf } from '../../core/games/index.ts';
import { Playback } from '../../core/play/playback.ts';
import { seatOf } from '../../core/play/recording.ts';
import { resultOf } from '../../core/play/result.ts';
import { UserError } from '../../core/user-error.ts';
import { diskFile } from '../content/folder.ts';
import { refusedWithError } from '../content/error-messages.ts';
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
    throw new UserError(refusedWithError(path, error).problems.map(formatProblem).join('\n'));
  }
  const definition = definitionOf(recording);
  const playback = new Playback(definition, recording);
  const seat = seatOf(recording.about);
  const reporter = definition.reporter(seat);
  while (!playback.isOver) {
    playback.step();
    for (const event of playback.game.takeEvents()) reporter.onEvent?.(playback.game, event);
  }
  const { game } = playback;
  const resynchronised = [...playback.resynchronised];
  printResult(
    { ...resultOf(game, seat), ...reporter.details(game), ...(resynchronised.length > 0 && { resynchronised }) },
    game.tickMs,
    json,
  );
  if (resynchronised.length > 0)
    console.error(
      `The rules have changed since this was recorded. It was resynchronised at tick ${resynchronised.join(', ')}.`,
    );
}
