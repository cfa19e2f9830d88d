import { afterEach, expect, test, vi } from 'vitest';
import { changeProgress, changeSettings } from './store.ts';
import { storesSettled } from './unsaved.ts';

afterEach(() => void vi.unstubAllGlobals());

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** A host that the latest request always reaches first. */
function overtakingHost() {
  const [underWay, arrived] = [[], []];
  vi.stubGlobal('fetch', (_url, { body }) => new Promise((answer) => underWay.push({ body, answer })));
  const deliver = async (response = Response.json(null)) => {
    await nextTask();
    const { body, answer } = underWay.pop();
    arrived.push(JSON.parse(body));
    answer(response);
    await nextTask();
  };
  return { arrived, deliver };
}

const CHANGES = {
  settings: { change: (playerName) => changeSettings({ playerName }), sent: ({ to }) => to.playerName },
  progress: { change: (perk) => changeProgress({ key: 'mod', perks: [perk] }), sent: ({ perks }) => perks[0] },
};

for (const [name, { change, sent }] of Object.entries(CHANGES)) {
  test(`changes of ${name} arrive in order, and closing waits for the last`, async () => {
    const { arrived, deliver } = overtakingHost();
    const close = vi.fn();
    void Promise.all([change('first'), change('second'), storesSettled().then(close)]);
    await deliver();
    expect(close).not.toHaveBeenCalled();
    await deliver();
    expect(close).toHaveBeenCalled();
    expect(arrived.map(sent)).toEqual(['first', 'second']);
  });

  test(`a failed change of ${name} is reported, and does not hold up the next`, async () => {
    const { deliver } = overtakingHost();
    const results = Promise.allSettled([change('first'), change('second')]);
    await deliver(Response.json({ error: 'The disk is full.' }, { status: 500 }));
    await deliver();
    expect(await results).toMatchObject([{ reason: { message: 'The disk is full.' } }, { status: 'fulfilled' }]);
  });
}
