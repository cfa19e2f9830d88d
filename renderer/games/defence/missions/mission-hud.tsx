import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { livesFor, medalFor } from '../../../../core/games/defence/medals.ts';
import { codexEntry, creepsOf, unitsMet } from '../../../../core/mods/codex.ts';
import { CHALLENGE_STARS, MOST_STARS, progressIn, starsIn, starsOfMedal } from '../../../../core/mods/progress.ts';
import { changeProgress, progress } from '../../../host/store.ts';
import { attempt } from '../../../host/toasts.ts';
import type { Award } from '../../../menus/game-over-dialog.tsx';
import { skin } from '../../../theme/skin.ts';
import { counted } from '../../../ui/format.ts';
import { Portrait } from '../../../ui/portrait.tsx';
import { Stars } from '../../../ui/stars.tsx';
import type { DefenceController } from '../controller.ts';
import { HintBox, type Tutorial } from '../hud/hints.tsx';
import { TraitIcons } from '../hud/traits.tsx';
import { creepName, descriptionOf } from '../hud/wording.ts';
import { missionOf } from './start-mission.ts';

/** What a mission adds to the play screen. */

interface Props {
  controller: DefenceController;
}

/** A mission's tutorial waits longer than a mode's for the first upgrade, since its first waves pay little. */
const TUTORIAL_WAVES = 5;

/** Enters in the codex what the player has come across. */
export function useCodex({ session }: DefenceController): void {
  const { setup, state } = session.watch();
  const { mod } = session.about;
  useEffect(() => {
    if (!mod?.mission || mod.mission.isTrial || session.playback) return;
    const known = progressIn(progress.peek(), mod.key).met;
    const met = unitsMet(setup.rules, state.wave).filter((entry) => !known.includes(entry));
    if (met.length > 0) attempt(changeProgress({ key: mod.key, met }));
  }, [state.wave]);
}

/** The stars that a win would earn with the lives that are left. */
export function StarGauge({ controller: { session, board } }: Props): JSX.Element | null {
  const mission = session.about.mod?.mission;
  session.watch();
  if (!mission || mission.isChallenge) return null;
  const [two, three] = [livesFor('silver', board.rules), livesFor('gold', board.rules)];
  return (
    <span class="star-gauge" title={`Keep ${counted(two, 'life', 'lives')} for two stars, and ${three} for three`}>
      <Stars count={board.lives > 0 ? starsOfMedal(medalFor(board)) : 0} of={MOST_STARS} />
    </span>
  );
}

/** The tutorial, or else the mission's lesson, or else a creep that the next wave is the first to bring. */
export function MissionHints({ controller, tutorial }: Props & { tutorial: Tutorial }): JSX.Element | null {
  const { session, board } = controller;
  const { state, rules } = board;
  const dismissed = useSignal<string[]>([]);
  const found = missionOf(session.about);
  session.watch();
  if (!found || session.playback || state.isOver) return null;
  const { mission, played, variant } = found;
  const own = progressIn(progress.value, variant.mod.key);
  const isWanted = (what: string): boolean => !dismissed.value.includes(what);
  const dismiss = (what: string) => (): void => void (dismissed.value = [...dismissed.value, what]);

  const teaches = mission.tutorial && starsIn(own, mission.id) === 0 && state.wave <= TUTORIAL_WAVES;
  const step = teaches && isWanted('tutorial') && tutorial.hint();
  if (step)
    return (
      <HintBox action="No hints" onDismiss={dismiss('tutorial')}>
        {step}
      </HintBox>
    );

  const lesson = played === mission ? mission.lesson : played.briefing;
  if (lesson && state.wave === 0 && board.towers.length === rules.startingTowers.length && isWanted('lesson'))
    return (
      <HintBox action="Got it" onDismiss={dismiss('lesson')}>
        {lesson}
      </HintBox>
    );

  // A selected tower's upgrades need the room.
  if (controller.selected.length > 0) return null;
  const seen = creepsOf(rules, rules.waves.waves.slice(0, state.wave));
  const creep = creepsOf(rules, state.nextWave ? [state.nextWave] : []).find(
    (each) =>
      !seen.includes(each) && !own.met.includes(codexEntry('CREEP', each)) && isWanted(codexEntry('CREEP', each)),
  );
  if (!creep) return null;
  return (
    <HintBox
      key={creep.id}
      icon={<Portrait section={creep.look} />}
      action="Got it"
      onDismiss={dismiss(codexEntry('CREEP', creep))}
    >
      <b>New in the next wave: {creepName(creep, skin.value.sections)}.</b> <TraitIcons kind={creep} rules={rules} />{' '}
      {descriptionOf(creep)}
    </HintBox>
  );
}

/** What a won mission shows in place of a medal. */
export function missionAward({ session, board }: DefenceController): Award | undefined {
  const mission = session.about.mod?.mission;
  if (!mission) return undefined;
  const award = (picture: JSX.Element, words: string): Award => ({
    picture,
    words: mission.isTrial ? 'This game does not count towards your stars.' : words,
  });
  if (mission.isChallenge)
    return award(<Stars count={CHALLENGE_STARS} of={CHALLENGE_STARS} />, 'The challenge is won.');
  const medal = medalFor(board);
  const next = counted(livesFor(medal === 'bronze' ? 'silver' : 'gold', board.rules), 'life', 'lives');
  return award(
    <Stars count={starsOfMedal(medal)} of={MOST_STARS} />,
    medal === 'gold' ? '' : `Keep ${next} for another star.`,
  );
}
