/**
 * The music, as scores. A line has one character for each eighth note, and a space between bars:
 * a digit or letter (base 36) is a step of the scale, `-` holds the note before it, and `.` is a rest.
 */
export interface Piece {
  beatsPerMinute: number;
  /** The key note, as a MIDI number, and the scale above it in semitones. */
  root: number;
  scale: readonly number[];
  /** The step that each bar's chord is built on. Lines that are shorter than this repeat. */
  chords: string;
  /** Steps of the scale. */
  melody: string;
  /** Steps above the bar's chord. */
  bass: string;
  arpeggio: string;
  /** k kick, s snare, h hi-hat. */
  drums: string;
}

const MINOR = [0, 2, 3, 5, 7, 8, 10];
const DORIAN = [0, 2, 3, 5, 7, 9, 10];

export const PIECES = {
  menu: {
    beatsPerMinute: 76,
    root: 50,
    scale: DORIAN,
    chords: '0 2 6 3 0 2 3 4 2 6 3 0 2 6 3 4',
    melody:
      '........ ........ ........ ........ 4--2-3-4 6---4--- 5--3-2-3 4------. 9--8-6-4 8---6--- 7--5-3-5 4------. 6--4-2-4 3---1--- 3--2-0-2 1------.',
    bass: '0-----4-',
    arpeggio: '04797424',
    drums: '........',
  },
  defence: {
    beatsPerMinute: 108,
    root: 45,
    scale: MINOR,
    chords: '0 0 5 6 0 0 5 6 0 0 5 6 0 2 3 4 5 6 0 0 5 6 2 2 3 3 5 5 6 6 4 4',
    melody:
      '........ ........ ........ ........ ........ ........ ........ ........ 7--4-7-8 9---7--- 9--7-5-7 8-----.. 7--4-7-9 b---9--- a--9-7-5 4-----.. ' +
      'c--b-9-7 8--9-a-8 9------- ....789a c--b-9-c d--c-a-8 b------- ........ a---7--- 5-7-a--- 9---7--- 5-7-9--- 8---a--- d---a--- b------- 8---4---',
    bass: '0-.0.04.',
    arpeggio: '7.49.47. 7.49.4b9',
    drums: 'k.h.s.hk k.h.s.hh k.h.s.hk k.hks.sh',
  },
} satisfies Record<string, Piece>;

export type PieceName = keyof typeof PIECES;
