// Word-prefix search that ignores case, accents and punctuation.

/** @type {Record<string, string>} Letters that Unicode does not decompose. */
const LETTER_FOLDS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const APOSTROPHES = /['`´‘’ʹʻʼ′]/g;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
// These scripts do not separate words with spaces, so a match can start anywhere.
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** @param {string} text */
function foldText(text) {
  if (!/[^ -~]/.test(text)) return text.toLowerCase();
  return text
    .replace(APOSTROPHES, "'")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[ßæœøłđıς]/g, (letter) => LETTER_FOLDS[letter]);
}

/**
 * Text with apostrophes is indexed with and without them: "obrien" and "brien" find "O'Brien".
 * @param {string} text
 */
export function toSearchText(text) {
  const folded = foldText(text);
  const joined = folded.replace(APOSTROPHES, "");
  return joined.length === folded.length ? folded : `${joined} ${folded}`;
}

/** @param {string} text */
export const splitWords = (text) =>
  foldText(text)
    .replace(APOSTROPHES, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** @type {(searchText: string, word: string) => boolean} */
function hasWordPrefix(searchText, word) {
  let index = searchText.indexOf(word);
  for (; index > 0; index = searchText.indexOf(word, index + 1)) {
    const previous = searchText[index - 1];
    if (previous >= "a" && previous <= "z") continue;
    if (!WORD_CHARACTER.test(previous) || UNSPACED_SCRIPT.test(previous)) return true;
  }
  return index === 0;
}

/**
 * A predicate that is true if each of `words` starts a word of a text from `toSearchText`.
 * @param {string[]} words
 * @returns {(searchText: string) => boolean}
 */
export function createMatcher(words) {
  const unspaced = words.filter((word) => UNSPACED_SCRIPT.test(word[0]));
  // The longest word is likely the rarest, so it rejects most texts.
  const spaced = words.filter((word) => !unspaced.includes(word));
  spaced.sort((left, right) => right.length - left.length);
  return (searchText) =>
    spaced.every((word) => hasWordPrefix(searchText, word)) &&
    unspaced.every((word) => searchText.includes(word));
}
