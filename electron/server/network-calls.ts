import { parseAddress } from '../../core/network/address.ts';
import type { NetworkReplies } from '../../core/network/api.ts';
import { fetchRooms } from '../network/client/requests.ts';
import type { Calls } from './requests.ts';
import type { Services } from './services.ts';

export function networkCalls({ hosting, visits }: Services): Pick<Calls, keyof NetworkReplies> {
  return {
    async getNetwork() {
      const ticket = await visits.ticket();
      return { hosting: hosting.info, ticket: ticket && { address: ticket.address, room: ticket.room } };
    },
    startHosting: (request) => hosting.start(request),
    stopHosting: () => hosting.stop(),
    findServers: async () => (await import('../network/discovery.ts')).findServers(),
    async listRooms({ address: typed }) {
      const address = parseAddress(typed);
      return { address, rooms: await fetchRooms(address) };
    },
    enterRoom: ({ id, ...destination }) => visits.enter({ ...destination, way: id === undefined ? 'create' : { id } }),
    rejoinRoom: () => visits.rejoin(),
    pollRoom: ({ visit, after }) => visits.poll(visit, after),
    sendToRoom: ({ visit, messages }) => visits.send(visit, messages),
    leaveRoom: ({ visit, keepsTicket }) => visits.leave(visit, keepsTicket),
  };
}
