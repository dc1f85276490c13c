/** A file that the bundler turns into a string: a data URL, or the text of a stylesheet. */
declare module '*?inline' {
  const content: string
  export default content
}

/** A file's text, bundled as it is. */
declare module '*?raw' {
  const content: string
  export default content
}
