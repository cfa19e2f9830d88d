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

const PHRYGIAN = [0, 1, 3, 5, 7, 8, 10];
const MIXOLYDIAN = [0, 2, 4, 5, 7, 9, 10];
const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const HARMONIC_MINOR = [0, 2, 3, 5, 7, 8, 11];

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
  tide: {
    beatsPerMinute: 96,
    root: 50,
    scale: DORIAN,
    chords: '0 0 3 3 2 6 0 4 0 0 3 3 2 6 4 4',
    melody: '7-8-9--- b-9-8-7- a---8-7- 5------. 6-7-9--- 8-6-4--- 7---9-8- 4------.',
    bass: '0--4--2-',
    arpeggio: '02479742',
    drums: 'k..h..s. ..k.h.s.',
  },
  blaze: {
    beatsPerMinute: 138,
    root: 52,
    scale: PHRYGIAN,
    chords: '0 0 1 0 0 0 6 1 3 3 1 1 5 6 1 0',
    melody: '7.787.4. 7.9-8-7. 8.8a8.5. 7-----.. 7.787.4. b.a-9-8. 6.8.a-8. 8-7-----',
    bass: '0.00.0.0',
    arpeggio: '..4...7.',
    drums: 'k.hks.h. k.kks.hs',
  },
  grove: {
    beatsPerMinute: 100,
    root: 48,
    scale: MIXOLYDIAN,
    chords: '0 6 3 0 0 6 3 4 5 3 0 6 5 3 4 4',
    melody: '4-.45-4- 6---3-1- 3-.35-7- 4------. 4-.47-9- 8---6-8- a-9-7-5- 4------.',
    bass: '0-.0--4.',
    arpeggio: '0.4.2.4.',
    drums: 'k..k..s. k.k...sh',
  },
  dawn: {
    beatsPerMinute: 120,
    root: 53,
    scale: MAJOR,
    chords: '0 4 5 3 0 4 3 4 5 2 3 0 1 3 4 4',
    melody: '4-7-9--- 8---6-4- 5-7-9-c- a------. b-9-7--- 8-b-8-6- 7-5-7-a- 8------.',
    bass: '0-0-4-0-',
    arpeggio: '04740474',
    drums: 'k.h.s.h.',
  },
  night: {
    beatsPerMinute: 88,
    root: 47,
    scale: HARMONIC_MINOR,
    chords: '0 0 5 4 0 3 5 4 3 0 3 4 5 3 4 4',
    melody: '7---6-7- 9---7--- c--b9-7- 6------. 7---9-b- c---a--- 9-7-5-7- 6---4---',
    bass: '0---.0-.',
    arpeggio: '7.4.9.4.',
    drums: 'k...s..k ..k.s..h',
  },
} satisfies Record<string, Piece>;

export type PieceName = keyof typeof PIECES;
