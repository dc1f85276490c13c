import sansLatin from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline'
import sansLatinExt from '@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2?inline'
import sansVietnamese from '@fontsource-variable/inter/files/inter-vietnamese-wght-normal.woff2?inline'
import sansGreek from '@fontsource-variable/inter/files/inter-greek-wght-normal.woff2?inline'
import sansCyrillic from '@fontsource-variable/inter/files/inter-cyrillic-wght-normal.woff2?inline'
import sansCyrillicExt from '@fontsource-variable/inter/files/inter-cyrillic-ext-wght-normal.woff2?inline'
import italicLatin from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-italic.woff2?inline'
import serifLatin from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2?inline'
import italicLatinExt from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-ext-wght-italic.woff2?inline'
import serifLatinExt from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-ext-wght-normal.woff2?inline'
import italicVietnamese from '@fontsource-variable/source-serif-4/files/source-serif-4-vietnamese-wght-italic.woff2?inline'
import serifVietnamese from '@fontsource-variable/source-serif-4/files/source-serif-4-vietnamese-wght-normal.woff2?inline'
import italicGreek from '@fontsource-variable/source-serif-4/files/source-serif-4-greek-wght-italic.woff2?inline'
import serifGreek from '@fontsource-variable/source-serif-4/files/source-serif-4-greek-wght-normal.woff2?inline'
import italicCyrillic from '@fontsource-variable/source-serif-4/files/source-serif-4-cyrillic-wght-italic.woff2?inline'
import serifCyrillic from '@fontsource-variable/source-serif-4/files/source-serif-4-cyrillic-wght-normal.woff2?inline'
import italicCyrillicExt from '@fontsource-variable/source-serif-4/files/source-serif-4-cyrillic-ext-wght-italic.woff2?inline'
import serifCyrillicExt from '@fontsource-variable/source-serif-4/files/source-serif-4-cyrillic-ext-wght-normal.woff2?inline'
import RANGES from '@fontsource-variable/source-serif-4/unicode.json'

const FACES = [
  ['Brink Serif', 'normal'],
  ['Brink Serif', 'italic'],
  ['Brink Sans', 'normal'],
] as const

const SUBSETS = {
  latin: [serifLatin, italicLatin, sansLatin],
  'latin-ext': [serifLatinExt, italicLatinExt, sansLatinExt],
  vietnamese: [serifVietnamese, italicVietnamese, sansVietnamese],
  greek: [serifGreek, italicGreek, sansGreek],
  cyrillic: [serifCyrillic, italicCyrillic, sansCyrillic],
  'cyrillic-ext': [serifCyrillicExt, italicCyrillicExt, sansCyrillicExt],
}

/** "U+0100-02BA,U+2020" as a character class. */
const patternOf = (range: string): RegExp =>
  new RegExp(`[${range.replace(/(?:U\+)?([\dA-F]+),?/g, '\\u{$1}')}]`, 'u')

/** Embeds the alphabets that a text uses. Other scripts fall to the computer's own fonts. */
export function fontsFor(text: string): string {
  return Object.entries(SUBSETS)
    .flatMap(([subset, files]) => {
      const range = RANGES[subset as keyof typeof SUBSETS]
      if (!patternOf(range).test(text)) return []
      return FACES.map(
        ([family, style], index) =>
          `@font-face { font-family: '${family}'; font-style: ${style}; font-weight: 200 900; unicode-range: ${range}; src: url(${files[index] ?? ''}) }`,
      )
    })
    .join('\n')
}
