import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unpackBundle, packBundle } from './file-bundle.ts';

test('files come out of a bundle as they went in, empty ones too', () => {
  fc.assert(
    fc.property(fc.array(fc.uint8Array({ maxLength: 600 })), (files) => {
      expect(unpackBundle(packBundle(files).buffer).map((file) => new Uint8Array(file))).toEqual(files);
    }),
  );
});
