import { describe, expect, test } from 'vitest';
import { shippedConfig } from '../../../tests/support/defence.ts';
import { playOut } from '../../../tests/support/games.ts';
import { battleOf, runesOf, startRunes } from '../../../tests/support/runes.ts';
import { ATTRIBUTES, findCombos } from './board.ts';
import { charactersOf, missionsOf, RUNES_FILES } from './config.ts';
import { burningCells, driftTicks } from './drift.ts';
import { land } from './fight.ts';
import { attributeFactor, comboCount, healingOf, hitsOf } from './formulas.ts';
import { sureCombos } from './search.ts';
import { enterLevel } from './turn.ts';

/** Combos from a list such as "W3 H4". */
const combos = (text) =>
  text.split(' ').map((word) => ({ rune: runesOf(word[0])[0], cells: Array(Number(word.slice(1))).fill(0) }));
const totals = (game, text) =>
  hitsOf(game, combos(text))
    .map(({ slot, total, all }) => `${slot}:${total}${all ? '!' : ''}`)
    .join(' ');
const letters = ({ state }) =>
  state.stones
    .map(({ rune }) => rune[0].toUpperCase())
    .join('')
    .replace(/.{6}(?!$)/g, '$&/');
const drift = (game, first, ...cells) => [
  game.apply(0, { type: 'pick', cell: first }),
  ...cells.map((cell) => game.apply(0, { type: 'move', cell })),
];

function finishTurn(game) {
  const [{ turn }, events] = [game.state, []];
  game.apply(0, { type: 'endTurn' });
  while (game.state.turn === turn && game.outcomeFor(0) === 'playing') game.step();
  events.push(...game.takeEvents());
  return events;
}

/** Mission 2 with every skill ready, at some level. */
function second(team, level = 0) {
  const game = battleOf({ mission: '2', team });
  game.state.cooldowns.fill(0);
  enterLevel(game, level);
  return game;
}

function withSkill(team, slot, level = 0) {
  const game = second(team, level);
  expect(game.apply(0, { type: 'skill', slot })).toBeNull();
  return game;
}

describe('matching', () => {
  test.each([
    ['two are no combo, and a row does not wrap', '....WW/W...../....../....../......', []],
    ['an L of five counts five', 'W...../W...../WWW.../....../......', [5]],
    ['runs side by side merge', 'WWW.../..WWW./....../....../......', [6]],
    ['runs that meet at a corner do not', 'WWW.../...WWW/....../....../......', [3, 3]],
    ['a stone beside a run stays', 'FFF.../F...../.....H/.....H/.....H', [3, 3]],
  ])('%s', (_, rows, sizes) => expect(findCombos(runesOf(rows)).map(({ cells }) => cells.length)).toEqual(sizes));

  test('stones fall into a cascade', () => {
    const rows = 'WFELDH/ELDHWF/DHWFEL/ELFHDH/WWWFFD';
    expect(sureCombos(runesOf(rows)).map(({ rune }) => rune)).toEqual(['water', 'fire']);
    const game = battleOf({ rows });
    expect(
      finishTurn(game)
        .filter(({ type }) => type === 'combo')
        .slice(0, 2),
    ).toMatchObject([
      { rune: 'water', count: 1 },
      { rune: 'fire', count: 2 },
    ]);
    expect(game.state.stones).not.toContain(null);
  });
});

describe('a drift', () => {
  test('swaps along its way, diagonals too, and never jumps', () => {
    const game = battleOf();
    expect([drift(game, 0, 1, 8, 10).at(-1), letters(game).slice(0, 13)]).toEqual([
      { code: 'notANeighbour' },
      'FDELDH/ELWHWF',
    ]);
  });

  test('uses no turn without a swap, and lasts ten seconds from the first', () => {
    const game = battleOf();
    drift(game, 0);
    while (game.tick < 500) game.step();
    game.apply(0, { type: 'drop' });
    expect(game.state.phase).toBe('ready');
    drift(game, 0, 1);
    while (game.state.phase === 'drifting') game.step();
    expect(game.tick).toBe(700);
  });
});

describe('formulas', () => {
  test('attributes double and halve; light and dark only double', () => {
    expect(ATTRIBUTES.map((a) => ATTRIBUTES.map((b) => attributeFactor(a, b)).join(' '))).toEqual([
      '1 2 0.5 1 1',
      '0.5 1 2 1 1',
      '2 0.5 1 1 1',
      '1 1 1 1 2',
      '1 1 1 2 1',
    ]);
  });

  test('mission 1: stones x combos, and 5 x hearts x combos, with no traits or attack-all', () => {
    const game = battleOf({ team: 'brook,cinder,,,,moss' });
    expect([totals(game, 'W5 W3 F3 H4'), healingOf(game, combos('W5 W3 F3 H4')), game.state.health]).toEqual([
      '0:32 1:12',
      80,
      2000,
    ]);
    expect(game.apply(0, { type: 'skill', slot: 0 })).toEqual({ code: 'noSkills' });
  });

  test('mission 2: attack x stones x half the combos, which is 1 for one; five stones hit everyone', () => {
    const game = second('oakhart,cinder,,,,brook');
    expect([totals(game, 'F3'), totals(game, 'F5 W3 H3'), healingOf(game, combos('F5 W3 H3'))]).toEqual([
      '1:660',
      '1:1650! 5:360',
      261,
    ]);
  });

  test("mission 2's health is the members', x1.5 under captains 6 to 15, and always above mission 1's", () => {
    expect(
      ['oakhart,fathom,,,,brook', 'brook,fathom,oakhart,,,brook', 'dusk,,,,,dusk'].map(
        (team) => second(team).state.health,
      ),
    ).toEqual([3300, 2800, 2200]);
  });

  test('a hit rounds up: to 1 in mission 1, and to 1,000 in mission 2', () => {
    const lost = [battleOf(), second('brook,,,,,brook')].map((game) => {
      land(game, { slot: 0, total: game.setup.mission.figures ? 1100 : 3, all: true });
      return game.takeEvents().map(({ damage }) => damage);
    });
    expect(lost).toEqual([
      [3, 6, 2],
      [2000, 3000, 1000],
    ]);
  });

  test('a single hit picks a living enemy at random', () => {
    const game = battleOf();
    game.state.foes[1].health = 0;
    for (let hit = 0; hit < 20; hit++) land(game, { slot: 0, total: 1, all: false });
    expect(new Set(game.takeEvents().map(({ foe }) => foe))).toEqual(new Set([0, 2]));
  });
});

describe('enemies', () => {
  test('count down each turn, attack at 0 and start again', () => {
    const game = battleOf();
    expect([1, 2, 3, 4].map(() => finishTurn(game) && [game.state.health, game.state.foes[0].countdown])).toEqual([
      [2000, 2],
      [2000, 1],
      [1400, 3],
      [1400, 2],
    ]);
  });

  test('do not count down on the turn a level is cleared, and one with no countdown strikes on arrival', () => {
    const game = second('oakhart,fathom,,,,brook');
    for (const foe of game.state.foes) foe.health = 0;
    finishTurn(game);
    expect(game.state).toMatchObject({
      level: 1,
      health: 3300 - 1440,
      foes: [{ countdown: 1 }, { countdown: 2 }, { countdown: 1 }],
    });
  });

  test("mission 2's boss ignores fewer than ten combos, and then hits for each one lacking", () => {
    const game = second('brook,,,,,brook', 2);
    for (const count of [9, 10]) {
      game.state.cleared = combos(Array(count).fill('W3').join(' '));
      land(game, { slot: 0, total: 500, all: false });
    }
    game.state.foes[0].countdown = 1;
    expect(finishTurn(game).flatMap(({ damage }) => damage ?? [])).toEqual([0, 1000, 28_800]);
    expect(game.outcomeFor(0)).toBe('lost');
  });

  test('surrender loses', () => {
    const game = battleOf();
    expect([game.apply(0, { type: 'surrender' }), game.outcomeFor(0)]).toEqual([null, 'lost']);
  });
});

describe('hazards', () => {
  test('two stones weather each turn; touching one costs 30, clears its mark and ends the drift', () => {
    const game = battleOf();
    enterLevel(game, 1);
    finishTurn(game);
    expect(game.state.stones.filter(({ weathered }) => weathered)).toHaveLength(2);
    game.state.stones.forEach((stone, cell) => (stone.weathered = cell === 2));
    drift(game, 0, 1, 2, 3);
    expect([game.state.health, game.state.phase, letters(game).slice(0, 6), game.state.stones[1].weathered]).toEqual([
      1970,
      'clearing',
      'FEWLDH',
      false,
    ]);
  });

  test('corners burn while their enemy lives; each entry costs 100, can kill, and does not end the drift', () => {
    const game = second('brook,,,,,brook', 1);
    expect(burningCells(game)).toEqual([0, 5, 24, 29]);
    game.state.foes[2].health = 0;
    drift(game, 1, 0, 1, 0);
    expect([burningCells(game), game.state.health, game.state.phase]).toEqual([[0, 5], 2000, 'drifting']);
    game.state.health = 100;
    drift(game, 0, 1, 0);
    expect(game.outcomeFor(0)).toBe('lost');
  });

  test('under the boss, crossing your own trail burns', () => {
    const game = battleOf();
    enterLevel(game, 2);
    drift(game, 0, 1, 7, 6, 0, 1);
    expect(game.state.health).toBe(1940);
  });
});

describe('the seven kits', () => {
  test('cooldowns start full, drop each turn and refill on use', () => {
    const game = battleOf({ mission: '2', team: 'oakhart,fathom,,,,brook' });
    expect(game.apply(0, { type: 'skill', slot: 5 })).toEqual({ code: 'skillCoolingDown', turns: 5 });
    game.state.cooldowns[5] = 1;
    finishTurn(game);
    expect([game.apply(0, { type: 'skill', slot: 5 }), game.state.cooldowns[5], game.state.turn]).toEqual([null, 5, 2]);
  });

  test('A: ten clean triples and an own factor of 2; as captain, double attack and all skills ready', () => {
    const game = battleOf({ mission: '2', team: 'brook,,,,,aurel' });
    game.state.stones[0].weathered = true;
    expect([game.apply(0, { type: 'skill', slot: 0 }), game.state.cooldowns[5], totals(game, 'W3')]).toEqual([
      null,
      0,
      '0:480',
    ]);
    expect([
      findCombos(runesOf(letters(game))).map(({ cells }) => cells.length),
      game.state.stones[0].weathered,
    ]).toEqual([Array(10).fill(3), false]);
    land(game, { slot: 0, total: 1000, all: true });
    expect(game.state.foes.map(({ health }) => health)).toEqual([98_000, 98_000, 98_000]);
  });

  test.each([
    ['B', 'vesper,brook,cinder,,,moss', 'DWEDWE', '0:2970 1:240 5:360'],
    ['G', 'fathom,glint,cinder,,,moss', 'WFELDH', '0:1620 1:390 2:660'],
  ])('%s: columns, triple attack, no trace and 20 s; as captain, linked attributes', (_, team, row, fed) => {
    const game = withSkill(team, 0, 2);
    expect([letters(game), totals(game, 'D3'), driftTicks(game)]).toEqual([Array(5).fill(row).join('/'), fed, 400]);
    drift(game, 0, 1, 0);
    expect(game.state.health).toBe(game.state.maxHealth);
  });

  test('C: three hearts and attack x (1 + hearts); as captain, hearts feed all and fill the left column', () => {
    const game = withSkill('marina,,,,,cinder', 0);
    expect([letters(game).split('/')[2], totals(game, 'H3')]).toEqual(['DHWHHH', '0:3360 5:660']);
    finishTurn(game);
    expect(
      letters(game)
        .split('/')
        .map((row) => row[0])
        .join(''),
    ).toBe('HHHHH');
  });

  test('D: free sorting and quicker neighbours; as captain, eight extra combos and a delay', () => {
    const game = battleOf({
      mission: '2',
      team: 'oakhart,brook,brook,,,cinder',
      rows: 'WWWWDH/WWWWEF/DHLFEL/WFELDH/ELDHWF',
    });
    game.state.cooldowns[0] = 0;
    game.apply(0, { type: 'skill', slot: 0 });
    drift(game, 28, 29);
    game.apply(0, { type: 'drop' });
    expect([game.state.cooldowns, drift(game, 29, 28), comboCount(game, combos('W8 F3'))]).toEqual([
      [6, 4, 5, 0, 0, 4],
      [null, null],
      10,
    ]);
    expect(finishTurn(game).filter(({ type }) => type === 'struck')).toEqual([]);
  });

  test("E: double combos and three hits until an idle turn; as captain, ready at once and slot 2's attack", () => {
    const game = battleOf({
      mission: '2',
      team: 'brand,brook,oakhart,fathom,,fathom',
      rows: 'FFFLDH/ELDHWF/DHWFEL/WFELDH/ELDHWF',
    });
    expect([game.apply(0, { type: 'skill', slot: 0 }), totals(game, 'F3 W3').split(' ').slice(0, 4)]).toEqual([
      null,
      ['0:2040', '0:2040', '0:2040', '3:1080'],
    ]);
    game.state.health = game.state.maxHealth = 1e6;
    expect([finishTurn(game) && [...game.state.active], finishTurn(game) && game.state.active]).toEqual([[0], []]);
  });

  test('F: double attack, no enemy damage and healing hazards; as captain, the best total for all and shorter cooldowns', () => {
    const game = withSkill('aurel,,,,,brook', 0, 1);
    game.state.health = 500;
    drift(game, 1, 0);
    expect([totals(game, 'L3'), game.state.cooldowns[0], game.state.health]).toEqual(['0:1380 5:1380', 7, 600]);
    expect([
      finishTurn(game)
        .filter(({ type }) => type === 'struck')
        .map(({ damage }) => damage),
      game.state.active,
    ]).toEqual([[0, 0, 0], []]);
  });
});

describe('modding', () => {
  const parse = (name, text) =>
    RUNES_FILES[name].parse('f.ini', text, { shipped: shippedConfig[name], below: shippedConfig[name] });

  test('a character and a mission are added without code', () => {
    const character =
      '[skill Zap]\nname=Zap\neffects=attack 2.5, noTrace\n[CHARACTER Pip]\nname=Pip\nattribute=fire\nattack=1\nrecovery=1\nhealth=1\ncooldown=1\nskill=zap\ntrait=eager\nportrait=2';
    const config = {
      runesTeam: parse('runesTeam', character).value,
      runesMissions: parse('runesMissions', '[MISSION 3]\nname=Duel\nlevels=queen\nfigures=yes\nhealth=9').value,
    };
    expect([
      charactersOf(config).length,
      charactersOf(config).at(-1).skill.effects[0],
      missionsOf(config).at(-1).levels,
    ]).toMatchObject([16, { name: 'attack', amount: 2.5 }, [[{ health: 700 }]]]);
  });

  test.each([
    ['runesTeam', '[CHARACTER brook]\nskill=prsim', /no section "\[SKILL prsim\]". Did you mean SKILL prism/],
    ['runesTeam', '[SKILL prism]\neffects=attack', /each with its values/],
    ['runesTeam', '\n[SKILL new]\nname=New', /needs effects/],
    ['runesMissions', '[MISSION 1]\nlevels=queen / nobody', /ENEMY nobody/],
  ])('a fault in %s is named with its line', (name, text, message) => {
    expect(parse(name, text)).toMatchObject({
      value: null,
      problems: [{ line: 2, message: expect.stringMatching(message) }],
    });
  });
});

test.each([
  ['1', 'auto', 4],
  ['2', 'auto', 1],
  ['1', 'none', 0],
])('in mission %s, the player %s wins at least %i of five seeds', (mission, player, least) => {
  const outcomes = [1, 2, 3, 4, 5].map((seed) => {
    const game = startRunes({ mission, seed });
    playOut(game, player);
    return game.outcomeFor(0);
  });
  const wins = outcomes.filter((outcome) => outcome === 'won').length;
  expect(least === 0 ? wins === 0 : wins >= least).toBe(true);
});
