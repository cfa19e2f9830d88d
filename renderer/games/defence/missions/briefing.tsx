import { useSignal } from '@preact/signals';
import { Lightbulb, Play, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { livesFor } from '../../../../core/games/defence/medals.ts';
import type { Rules } from '../../../../core/games/defence/rules/rules.ts';
import { codexEntry, creepsOf } from '../../../../core/mods/codex.ts';
import type { Mission } from '../../../../core/mods/mod.ts';
import { purseOf } from '../../../../core/mods/perk-shop.ts';
import {
  CHALLENGE_STARS,
  hardestWon,
  hasWonChallenge,
  MOST_STARS,
  starsIn,
  type ModProgress,
} from '../../../../core/mods/progress.ts';
import { begunStage } from '../../../../core/play/recording.ts';
import { autosaves } from '../../../host/store.ts';
import { chosenDifficulty } from '../../../menus/mod-choice.ts';
import { openRecording } from '../../../menus/navigation.ts';
import { skin } from '../../../theme/skin.ts';
import { Button } from '../../../ui/button.tsx';
import { Segments } from '../../../ui/controls.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Figures } from '../../../ui/figures.tsx';
import { compact, counted } from '../../../ui/format.ts';
import { Portrait } from '../../../ui/portrait.tsx';
import { Stars } from '../../../ui/stars.tsx';
import { BoardFrame } from '../board-frame.tsx';
import { DifficultyChoice } from '../difficulty-choice.tsx';
import { LEVEL_NAMES } from '../lineup.ts';
import { Paragraphs } from './paragraphs.tsx';
import type { ModDialogProps } from './props.ts';
import { isMissionModded, setupForMission, startMission } from './start-mission.ts';
import { unitCards, type UnitCard } from './unit-cards.ts';

const MOST_UNITS_SHOWN = 24;

export function BriefingDialog({
  variant,
  progress,
  mission,
  onClose,
}: ModDialogProps & { mission: Mission }): JSX.Element | null {
  const wantsChallenge = useSignal(false);
  const stars = starsIn(progress, mission.id);
  const challenge = stars > 0 ? mission.challenge : null;
  const played = (wantsChallenge.value && challenge) || mission;
  const isChallenge = played !== mission;
  const choices = { mod: variant.id, mission: mission.id, isChallenge, difficulty: chosenDifficulty() };
  const setup = setupForMission(choices, 0);
  if (!setup) return null;
  const { rules, map } = setup;
  const unfinished = autosaves.value.find(
    ({ about: { mod }, standing }) =>
      standing.outcome === 'playing' &&
      mod?.key === variant.mod.key &&
      mod.mission?.id === mission.id &&
      mod.mission.isChallenge === isChallenge &&
      !mod.mission.isTrial,
  );
  const cards = unitCards(rules, creepsOf(rules), skin.value.sections);
  const isModded = isMissionModded(choices, setup);
  const { lapsed } = purseOf(progress, variant.mod);
  return (
    <Dialog title={mission.name} class="briefing" onCancel={onClose}>
      <div class="briefing-body">
        <div class="briefing-map">
          <BoardFrame
            map={map}
            background={variant.maps.find(({ id }) => id === played.rules.map)?.background ?? null}
          />
          <UnitRow label="Your side" progress={progress} cards={cards.filter(({ kind }) => kind !== 'CREEP')} />
          <UnitRow label="The enemy" progress={progress} cards={cards.filter(({ kind }) => kind === 'CREEP')} />
        </div>
        <div class="briefing-orders">
          {challenge && (
            <Segments
              label="Kind of game"
              value={Number(isChallenge)}
              choices={[
                { value: 0, label: 'Mission' },
                { value: 1, label: `Challenge: ${challenge.name}` },
              ]}
              onChange={(value) => (wantsChallenge.value = value === 1)}
            />
          )}
          <div class="parchment">
            <Paragraphs text={played.briefing} />
            {!isChallenge && mission.lesson && (
              <p class="lesson">
                <Lightbulb /> {mission.lesson}
              </p>
            )}
            {isChallenge ? (
              <ChallengeGoal progress={progress} mission={mission} />
            ) : (
              <Goals rules={rules} progress={progress} mission={mission} />
            )}
          </div>
          <Figures
            compact
            figures={{
              ...(!rules.war && { Waves: compact(rules.waves.waves.length) }),
              Money: compact(rules.money),
              Lives: compact(rules.lives),
            }}
          />
          <DifficultyChoice meaning={rules.war ? 'How well your opponents play.' : undefined} />
          {isModded && <p class="aside">Your own changes to the config files also apply here.</p>}
          {lapsed.length > 0 && (
            <p class="caution">This mod has changed, and some of your perks were given back. See Perks.</p>
          )}
        </div>
      </div>
      <footer>
        <Button onPress={onClose}>Close</Button>
        {unfinished && (
          <Button onPress={() => openRecording('autosaves', unfinished.name)}>
            <Play /> Continue from {begunStage(unfinished.standing.stage)?.toLowerCase() ?? 'the start'}
          </Button>
        )}
        <Button class="primary" autofocus onPress={() => startMission(choices)}>
          <Swords /> Start
        </Button>
      </footer>
    </Dialog>
  );
}

function UnitRow({
  label,
  cards,
  progress,
}: {
  label: string;
  cards: UnitCard[];
  progress: ModProgress;
}): JSX.Element | null {
  if (cards.length === 0) return null;
  return (
    <section class="unit-row" aria-label={label}>
      <h3>{label}</h3>
      <ul>
        {cards.slice(0, MOST_UNITS_SHOWN).map(({ kind, unit, name, look }) => (
          <li key={codexEntry(kind, unit)} title={name}>
            <span role="img" aria-label={name}>
              <Portrait section={look} />
            </span>
            {!progress.met.includes(codexEntry(kind, unit)) && <small>New</small>}
          </li>
        ))}
        {cards.length > MOST_UNITS_SHOWN && <li class="aside">and {cards.length - MOST_UNITS_SHOWN} more</li>}
      </ul>
    </section>
  );
}

interface GoalProps {
  progress: ModProgress;
  mission: Mission;
}

function Goals({ rules, progress, mission }: GoalProps & { rules: Rules }): JSX.Element {
  const [stars, hardest] = [starsIn(progress, mission.id), hardestWon(progress, mission.id)];
  const keep = (medal: 'silver' | 'gold'): string => `Keep ${counted(livesFor(medal, rules), 'life', 'lives')}`;
  return (
    <>
      <ul class="goals" aria-label="Goals">
        {['Win', keep('silver'), keep('gold')].map((goal, index) => (
          <li key={index}>
            <Stars count={index + 1} of={MOST_STARS} /> {goal}
          </li>
        ))}
      </ul>
      {hardest && (
        <p class="aside">
          Your best is {counted(stars, 'star')}, and you have won it on {LEVEL_NAMES[hardest]}.
        </p>
      )}
    </>
  );
}

function ChallengeGoal({ progress, mission }: GoalProps): JSX.Element {
  const isWon = hasWonChallenge(progress, mission.id);
  return (
    <p class="lesson">
      <Stars count={isWon ? CHALLENGE_STARS : 0} of={CHALLENGE_STARS} />
      {isWon ? 'You have won this challenge, and its star.' : 'Win it for one more star.'}
    </p>
  );
}
