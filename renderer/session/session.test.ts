import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DEFENCE_GAME } from '../../core/games/defence/definition.ts';
import { Playback } from '../../core/play/playback.ts';
import { stateHash } from '../../core/play/result.ts';
import { recorderOf } from '../../tests/support/games.ts';
import { Session } from './session.ts';
import { LocalSource, ReplaySource } from './turn-source.ts';

const RULES = { definition: DEFENCE_GAME, describeRefusal: ({ code }) => `Refused: ${code}` };

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
});
afterEach(() => void (vi.useRealTimers(), vi.unstubAllGlobals()));

/** Like a server: it carries a command out some turns after it was given, and its turns can fail to arrive. */
function lateSource(recorder, delayTicks) {
  const { game, about } = recorder;
  const waiting = [];
  return {
    game,
    about,
    isTurnReady: true,
    submit: (seat, command, onAnswer) => waiting.push({ due: game.tick + delayTicks, seat, command, onAnswer }),
    playTurn() {
      while (waiting[0]?.due <= game.tick) {
        const { seat, command, onAnswer } = waiting.shift();
        const refusal = recorder.apply(seat, command);
        onAnswer?.(refusal);
      }
      recorder.step();
    },
  };
}

function started(source, seat = 0) {
  const session = new Session(RULES, source, seat);
  session.start();
  return session;
}

const passTicks = (session, ticks) => vi.advanceTimersByTime(ticks * session.game.tickMs);

test('a local command is answered at once, in a pause too', () => {
  const session = started(new LocalSource(DEFENCE_GAME, recorderOf('classic')));
  session.paused.value = true;
  const answers = [];
  for (const type of ['startWave', 'clearCreeps']) session.send({ type }, (answer) => answers.push(answer));
  expect(answers).toEqual([null, 'Refused: notInThisMode']);
  passTicks(session, 10);
  expect([session.game.tick, session.game.state.wave]).toEqual([0, 1]);
});

test('with a source that answers late, the game runs on, and answers and events come with their turn', () => {
  const session = started(lateSource(recorderOf('classic'), 4));
  const heard = [];
  session.listen(({ type }) => type === 'waveStarted' && heard.push(type));
  for (const type of ['startWave', 'clearCreeps']) session.send({ type }, (answer) => heard.push(answer));
  passTicks(session, 4);
  expect([session.game.tick, session.game.state.wave, heard]).toEqual([4, 0, []]);
  passTicks(session, 1);
  expect(heard).toEqual(['waveStarted', null, 'Refused: notInThisMode']);
});

test('the game waits for a turn that has not arrived, and does not blame the machine', () => {
  const source = lateSource(recorderOf('classic'), 0);
  const session = started(source);
  const input = vi.fn(() => []);
  session.addInput(input);
  passTicks(session, 10);
  source.isTurnReady = false;
  passTicks(session, 100);
  expect([session.game.tick, session.time, session.lagging.value]).toEqual([10, 11, false]);
  expect(input).toHaveBeenCalledTimes(10);
  source.isTurnReady = true;
  passTicks(session, 10);
  expect(session.game.tick).toBe(21);
});

test("commands and inputs are given for the session's seat", () => {
  const source = lateSource(recorderOf('wars'), 0);
  const submit = vi.spyOn(source, 'submit');
  const session = started(source, 2);
  session.send({ type: 'startWave' });
  session.addInput(() => [{ type: 'startWave' }]);
  passTicks(session, 1);
  expect(submit.mock.calls.map(([seat]) => seat)).toEqual([2, 2]);
});

test.each([1, 2, 8])('a match against the computer, watched at %dx, ends as it was played', (speed) => {
  const recorder = recorderOf('wars');
  const played = started(new LocalSource(DEFENCE_GAME, recorder));
  passTicks(played, 600);
  played.paused.value = true;
  expect(recorder.hasCommand((_, seat) => seat === 1)).toBe(true);

  const watched = started(new ReplaySource(new Playback(DEFENCE_GAME, recorder.recording())));
  const onAnswer = vi.fn();
  watched.send({ type: 'startWave' }, onAnswer);
  watched.speed.value = speed;
  passTicks(watched, 600 / speed + 1);
  expect(onAnswer).toHaveBeenCalledWith('Refused: replay');
  expect([stateHash(watched.game), watched.playback.resynchronised.size]).toEqual([stateHash(played.game), 0]);
});
