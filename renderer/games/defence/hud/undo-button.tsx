import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { towerKindOf } from '../../../../core/games/defence/board.ts';
import { skin } from '../../../theme/skin.ts';
import { Button } from '../../../ui/button.tsx';
import { topDialog } from '../../../ui/dialog.tsx';
import { plain } from '../../../ui/format.ts';
import { isTyping } from '../../../ui/hotkeys.ts';
import { Price } from '../../../ui/price.tsx';
import type { DefenceController } from '../controller.ts';
import { towerName } from './wording.ts';

/** Unlike a hotkey, this goes by the letter, as it does in other programs; by the place only where there is no Z. */
function isUndoShortcut({ ctrlKey, metaKey, shiftKey, altKey, key, code }: KeyboardEvent): boolean {
  const isZ = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'z' : code === 'KeyZ';
  return isZ && (ctrlKey || metaKey) && !shiftKey && !altKey;
}

export function UndoButton({ controller }: { controller: DefenceController }): JSX.Element | null {
  const { seat, board } = controller;
  const undo = (): void => controller.command({ type: 'undo' });
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!isUndoShortcut(event) || isTyping(event) || topDialog()) return;
      event.preventDefault();
      if (!event.repeat) undo();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [controller]);
  if (!board.rules.canUndo) return null;

  const purchase = seat.purchases.at(-1);
  const tower = purchase && board.towersById.get(purchase.tower);
  const refund = purchase && !board.rules.sandbox ? purchase.cost : undefined;
  const name = tower && towerName(towerKindOf(board, tower), skin.value.sections);
  const what = name === undefined ? '' : ` ${purchase?.before ? 'upgrading' : 'building'} ${name}`;
  return (
    <Button
      class="undo"
      label={`Undo${what}${refund === undefined ? '' : `, for ${plain(refund)} back`}`}
      hotkey="undo"
      unavailable={controller.session.isWatching || !purchase}
      silent
      onPress={undo}
    >
      Undo {refund !== undefined && <Price amount={refund} />}
    </Button>
  );
}
