import { expect, test } from 'vitest';
import { draft, edit, layout, undo } from './map-draft.ts';

test('the layout stays the same object while a name is typed, and follows any other change', () => {
  const before = layout.value;
  edit({ map: { ...draft.value.map, name: 'Another' } });
  expect(layout.value).toBe(before);
  edit({ map: { ...draft.value.map, terrain: 'snow' } });
  expect(layout.value.terrain).toBe('snow');
  undo();
  expect(layout.value).toEqual(before);
});
