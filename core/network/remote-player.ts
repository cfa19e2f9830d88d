import type { DefenceCommand } from '../games/defence/commands.ts';
import type { Player } from '../play/game.ts';
import type { RoomClient } from './room-client.ts';

/**
 * Lets a computer player give its commands through a client. Call the result before each tick. A player expects to see
 * what its commands have done before it thinks on, so it is not asked while any is pending.
 */
export function remotePlayer(client: RoomClient, player: Player<DefenceCommand>): () => void {
  let thought: Iterator<DefenceCommand, unknown> | undefined;
  return () => {
    if (client.pending.length > 0) return;
    if (!thought) {
      const commands = player();
      if (Array.isArray(commands)) return commands.forEach((command: DefenceCommand) => client.order(command));
      thought = commands[Symbol.iterator]();
    }
    const next = thought.next();
    if (next.done) thought = undefined;
    else client.order(next.value);
  };
}
