import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrapParcel, wrapParcel } from './parcel.ts';

test('files come out of a parcel as they went in, empty ones too', () => {
  fc.assert(
    fc.property(fc.array(fc.uint8Array({ maxLength: 600 })), (files) => {
      expect(unwrapParcel(wrapParcel(files).buffer).map((file) => new Uint8Array(file))).toEqual(files);
    }),
  );
});
