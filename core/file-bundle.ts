/** Several files as one body: each is its length in four bytes, and then its bytes. */

const LENGTH_BYTES = 4;

export function packBundle(files: readonly Uint8Array[]): Uint8Array {
  const bundle = new Uint8Array(files.reduce((sum, { length }) => sum + LENGTH_BYTES + length, 0));
  const view = new DataView(bundle.buffer);
  let offset = 0;
  for (const file of files) {
    view.setUint32(offset, file.length);
    bundle.set(file, offset + LENGTH_BYTES);
    offset += LENGTH_BYTES + file.length;
  }
  return bundle;
}

export function unpackBundle(bundle: ArrayBuffer): ArrayBuffer[] {
  const view = new DataView(bundle);
  const files: ArrayBuffer[] = [];
  for (let offset = 0; offset < bundle.byteLength;) {
    const start = offset + LENGTH_BYTES;
    offset = start + view.getUint32(offset);
    files.push(bundle.slice(start, offset));
  }
  return files;
}
