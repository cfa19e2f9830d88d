import type { ComponentChildren, JSX } from 'preact';
import { creepLook, towerLook } from '../../../core/formats/theme/looks.ts';
import { isTowerSection } from '../../../core/formats/theme/sections.ts';
import type { ListedUnit, ModContents } from '../../../core/mods/contents.ts';
import type { Context } from '../../theme/canvas.ts';
import type { Skin } from '../../theme/skin.ts';
import { Drawing } from '../../ui/drawing.tsx';
import { drawFrame } from '../../ui/portrait.tsx';
import { gamesAmong } from './installed-mods.ts';

interface ContentsListProps {
  contents: ModContents;
  /** With the mod's own looks. Undefined while they load. */
  skin: Skin | undefined;
  /** More entries, by their heading. */
  more?: Record<string, readonly string[]>;
}

function UnitTile({ unit: { name, look }, skin }: { unit: ListedUnit; skin: Skin | undefined }): JSX.Element {
  const draw = (context: Context): void => {
    if (!skin) return;
    const tower = isTowerSection(look) ? towerLook(skin.sections, look) : undefined;
    const layers = isTowerSection(look) ? [tower?.ani, tower?.turretAni] : [creepLook(skin.sections, look).ani];
    for (const layer of layers) if (layer) drawFrame(context, skin, layer, 0, { x: 0.5, y: 0.5 }, 1);
  };
  return (
    <li>
      <Drawing class="portrait" unitsWide={1} draw={draw} inputs={[skin, look]} />
      {name}
    </li>
  );
}

function Entry({ heading, children }: { heading: string; children: ComponentChildren }): JSX.Element {
  return (
    <div role="group" aria-label={heading}>
      <dt>{heading}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function names(lists: Record<string, readonly string[]>): ComponentChildren {
  return Object.entries(lists).map(
    ([heading, items]) =>
      items.length > 0 && (
        <Entry key={heading} heading={heading}>
          {items.join(' · ')}
        </Entry>
      ),
  );
}

/** All that a mod holds, by name. */
export function ContentsList({ contents, skin, more = {} }: ContentsListProps): JSX.Element {
  const { missions, challenges, perks, towers, spells, creeps, upgrades, statuses, maps, configFiles, games } =
    contents;
  return (
    <dl class="mod-contents">
      {names({ Missions: missions, Challenges: challenges })}
      {Object.entries({ Towers: towers, Spells: spells, Creeps: creeps }).map(
        ([heading, units]) =>
          units.length > 0 && (
            <Entry key={heading} heading={heading}>
              <ul>
                {units.map((unit, index) => (
                  <UnitTile key={index} unit={unit} skin={skin} />
                ))}
              </ul>
            </Entry>
          ),
      )}
      {names({
        Upgrades: upgrades,
        Statuses: statuses,
        Perks: perks,
        Maps: maps.map(({ name }) => name),
        'Games changed': gamesAmong(games).map(({ title }) => title),
        'Config files': configFiles,
        ...more,
      })}
    </dl>
  );
}
