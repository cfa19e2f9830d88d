/** Several files as one body: each is its length in four bytes, and then its bytes. */

const LENGTH_BYTES = 4;

export function wrapParcel(files: readonly Uint8Array[]): Uint8Array {
  const parcel = new Uint8Array(files.reduce((sum, { length }) => sum + LENGTH_BYTES + length, 0));
  const view = new DataView(parcel.buffer);
  let offset = 0;
  for (const file of files) {
    view.setUint32(offset, file.length);
    parcel.set(file, offset + LENGTH_BYTES);
    offset += LENGTH_BYTES + file.length;
  }
  return parcel;
}

export function unwrapParcel(parcel: ArrayBuffer): ArrayBuffer[] {
  const view = new DataView(parcel);
  const files: ArrayBuffer[] = [];
  for (let offset = 0; offset < parcel.byteLength;) {
    const start = offset + LENGTH_BYTES;
    offset = start + view.getUint32(offset);
    files.push(parcel.slice(start, offset));
  }
  return files;
}
