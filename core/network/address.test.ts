import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../user-error.ts';
import { formatAddress, parseAddress } from './address.ts';

test.each([
  ['192.168.1.5', 'ws://192.168.1.5:4757'],
  ['  192.168.1.5:9000\n', 'ws://192.168.1.5:9000'],
  ['１９２。１６８。１。５：９０００', 'ws://192.168.1.5:9000'],
  ['Example.ORG', 'ws://example.org:4757'],
  ['example.org:80', 'ws://example.org:80'],
  ['http://example.org:4758/', 'ws://example.org:4758'],
  ['WSS://example.org', 'wss://example.org'],
  ['https://example.org:8443/redoubt/', 'wss://example.org:8443/redoubt'],
  ['::1', 'ws://[::1]:4757'],
  ['fd00::1:80', 'ws://[fd00::1:80]:4757'],
  ['[::1]:9000', 'ws://[::1]:9000'],
])('%j is the address %s, which stays as it is', (typed, address) => {
  expect([parseAddress(typed), parseAddress(address)]).toEqual([address, address]);
});

// prettier-ignore
test.each([
  '', 'my room', '4757', '192.168.1', '10.0.0.010', '192.168.1.256', 'example.org:0', 'example.org:70000',
  'example.org:port', 'ftp://example.org', 'ann@example.org', 'ws://:secret@example.org', 'example.org?room=1',
])('%j is refused with an example', (typed) => {
  expect(() => parseAddress(typed)).toThrow(/is not an address\. Give one such as/);
});

test('any text is an address, or a plain error', () => {
  const piece = fc.constantFrom('ws://', 'wss://', ':', '::', '80', '.', '/', '[', ']', 'a', '1', '#', '%', ' ');
  fc.assert(
    fc.property(fc.string({ unit: piece }), (typed) => {
      try {
        expect(parseAddress(typed)).toMatch(/^wss?:\/\/\S+$/);
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
      }
    }),
  );
});

test('an IPv6 host is shown in brackets', () => {
  expect([formatAddress('::1', 1), formatAddress('127.0.0.1', 1)]).toEqual(['[::1]:1', '127.0.0.1:1']);
});
