import { still, strip, zip } from '../support/media.ts';
import { classicFiles, expect, test } from './app.ts';

const [GROUND, WHOLE, DAMAGED, FALLEN] = ['250,0,250', '0,250,0', '250,250,0', '250,0,0'];
const rgb = (colour) => colour.split(',').map(Number);

test("a theme replaces a terrain's ground, and a fort beyond the edge shows its damage", async ({ launch }) => {
  const bare = ['patches', 'scenery', 'motes', 'lightColor', 'shadeColor'].map((key) => `${key}=`);
  const theme = {
    'theme.ini': ['[TERRAIN snow]', 'ground=ground.png', 'fort=fort.png', ...bare].join('\n'),
    'ground.png': still(rgb(GROUND)),
    'fort.png': strip([1, 1, 1], { colours: [WHOLE, DAMAGED, FALLEN].map(rgb) }),
  };
  const settings = { format: 'redoubt-settings', version: 1, reducedMotion: true, themes: { towers: 'themes/t.zip' } };
  const app = await launch(
    {
      ...classicFiles('0, 1, 0, 10, 1, 4\n0, 1, 0, 10, 1, 0.05'),
      'config/maps/lane.map': 'NAME:Lane\nSIZE:8x5\nSPEED:even\nTERRAIN:snow\n0,2\n9,2\n',
      'themes/t.zip': zip(theme),
      'settings.json': JSON.stringify(settings),
    },
    { clock: true },
  );
  const colourAt = async (x, y) => (await app.colours(x, y, 0.1)).centre;
  await app.play('Classic', 'Lane');
  await expect.poll(() => colourAt(3.5, 3.9)).toBe(GROUND);
  await expect.poll(() => colourAt(6.6, 3.2)).toBe(WHOLE);

  await app.keys('Space');
  await app.clock.advance(8000);
  await expect(app.gauge('Lives')).toHaveText('2');
  await expect.poll(() => colourAt(6.6, 3.2)).toBe(DAMAGED);
});
