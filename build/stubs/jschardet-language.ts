/**
 * Stands in for the step in which jschardet guesses a text's language, after it has found the encoding. Nothing reads
 * the guess, no option turns it off, and it takes a millisecond or two for each file and each name in a ZIP.
 */
export function fillLanguages<Results>(_bytes: Uint8Array, results: Results): Results {
  return results;
}
