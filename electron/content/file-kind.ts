/* oxlint-disable no-control-regex -- Signatures are bytes. */

const SIGNATURE_BYTES = 64;

/** Signatures of the file types that players supply by mistake, often under the expected name. */
const KINDS: [RegExp, string][] = [
  [/^PK[\x01-\x08]{2}/, 'a ZIP, spreadsheet or Word file'],
  [/^Rar!\W\W\W/, 'a RAR archive'],
  [/^7z\xbc\xaf/, 'a 7z archive'],
  [/^\x1f\x8b/, 'a gzip archive'],
  [/^\{\\rtf/, 'a rich-text (RTF) file'],
  [/^\xd0\xcf\x11\xe0/, 'an Excel or Word file'],
  [/^%PDF-/, 'a PDF file'],
  [/^\s*<(!doctype html|html)/i, 'a web page'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer'],
  [/^L\0\0\0\x01\x14\x02\0/, 'a Windows shortcut (a .lnk link)'],
  [/^book\0{4}mark/, 'a macOS alias (a link)'],
  [/^\x89PNG/, 'a PNG image'],
  [/^\xff\xd8\xff/, 'a JPEG image'],
  [/^BM.{4}\0{4}/s, 'a BMP image'],
  [/^GIF8[79]a/, 'a GIF image'],
  [/^RIFF.{4}WEBP/s, 'a WebP image'],
  [/^(II\*\0|MM\0\*)/, 'a TIFF image'],
  [/^8BPS\0/, 'a Photoshop file'],
  [/^\0.{3}ftyp(avif|hei|mif1)/s, 'an AVIF or HEIC image'],
  [/^RIFF.{4}WAVE/s, 'a WAV sound'],
  [/^(RF64|BW64).{4}WAVE/s, 'an RF64 sound'],
  [/^RIFX.{4}WAVE/s, 'a big-endian (RIFX) WAV sound'],
  [/^riff\x2e\x91/, 'a Wave64 sound'],
  [/^FORM.{4}AIF[FC]/s, 'an AIFF sound'],
  [/^fLaC[\0\x80]/, 'a FLAC sound'],
  [/^\0.{3}ftyp/s, 'an M4A or MP4 file'],
  [/^0&\xb2\x75/, 'a WMA sound'],
  [/^MThd\0/, 'a MIDI file'],
];

/** What a file really is, in words for a message; undefined for plain text and for anything unknown. */
export function fileKind(bytes: Buffer): string | undefined {
  const head = bytes.toString('latin1', 0, SIGNATURE_BYTES);
  return KINDS.find(([signature]) => signature.test(head))?.[1];
}

const SOUND_ENDINGS: [RegExp, string][] = [
  [/^RIFF.{4}WAVE/s, '.wav'],
  [/^OggS/, '.ogg'],
  [/^(ID3|\0*\xff[\xe2-\xfb])/, '.mp3'],
];

/** The ending that fits a sound which the game can play; undefined for any other file. */
export function soundEnding(bytes: Buffer): string | undefined {
  const head = bytes.toString('latin1', 0, SIGNATURE_BYTES);
  return SOUND_ENDINGS.find(([signature]) => signature.test(head))?.[1];
}
