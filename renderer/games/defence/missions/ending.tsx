import type { JSX } from 'preact';
import { hardestWon, hasWonChallenge, starsEarned, starsToEarn } from '../../../../core/mods/progress.ts';
import crest from '../../../ui/art/crest-won.svg';
import wreath from '../../../ui/art/wreath.svg';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Figures } from '../../../ui/figures.tsx';
import { Paragraphs } from './paragraphs.tsx';
import type { ModDialogProps } from './props.ts';

/** Shown when every mission of a mod is won, with what is left to do. */
export function EndingDialog({ variant: { name, mod }, progress, onClose }: ModDialogProps): JSX.Element {
  const { missions, ending } = mod;
  const challenges = missions.filter(({ challenge }) => challenge);
  const figures = {
    Missions: `${missions.length} / ${missions.length}`,
    Stars: `${starsEarned(progress, mod)} / ${starsToEarn(mod)}`,
    'Won on Hard': `${missions.filter(({ id }) => hardestWon(progress, id) === 'hard').length} / ${missions.length}`,
    ...(challenges.length > 0 && {
      Challenges: `${challenges.filter(({ id }) => hasWonChallenge(progress, id)).length} / ${challenges.length}`,
    }),
  };
  return (
    <Dialog title="The end" class="ending won last-words" onCancel={onClose}>
      <div class="ending-picture">
        <img class="wreath" src={wreath} alt="" />
        <img src={crest} alt="" />
      </div>
      <div class="statistics">
        <div class="parchment story">
          <Paragraphs text={ending ?? `You have won every mission of ${name}.`} />
        </div>
        <Figures compact figures={figures} />
      </div>
      <footer>
        <Button class="primary" onPress={onClose}>
          Close
        </Button>
      </footer>
    </Dialog>
  );
}
