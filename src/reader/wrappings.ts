/** Frames and rules: `+--+--+`, `|:-:|:-:|`, `├──┼──┤`, `=====`, and code fences. */
export function isDecoration(text: string): boolean {
  const line = text.trim();
  return (
    /^(```|~~~|\\(hline|begin|end)|\$\$|\[,1\])/.test(line) ||
    (/^[\u2500-\u257f\s]+$/.test(line) && /[─━═]/.test(line)) ||
    (/^[-+=|:\s]+$/.test(line) && /=|:|--.*\||\|.*--/.test(line.slice(0, 99)) && !/^\|[-+]+\|$/.test(line))
  );
}

/** What may surround a row's cells, and what to put in its place, in order. */
const WRAPPINGS: readonly (readonly [RegExp, string | ((match: string) => string)])[] = [
  // 1,0;0,0;1,0
  [/^\d,0+([;\t]\d,0+){2,999}$/, (decimals) => decimals.replace(/,0+/g, '')],
  // 1-0-1
  [
    /^ *[01]+(-[01]+){2,999} *$/,
    (row) => (row.includes('0') || row.includes('11') ? row.replaceAll('-', ' ') : row),
  ],
  // The corner of a table: | (index) |
  [/(?<=^[\s|│"]{0,9})\(?(index|row)\)?(?=[\s"]{0,9}[|│,])/i, ''],
  // | **1** |
  [/\*\*\w{1,5}\*\*(?= *\|)/g, (bold) => bold.slice(2, -2)],
  // HTML and LaTeX tables
  [/<\/?(td|th|tr|tbody|table|br|pre|code)\b[^<>]{0,80}>|\\hline/gi, ' '],
  // R's [2,], and a list's number or bullet, but not the 0. of NumPy
  [/^ *(\[\d+,\]|\d{1,4}[.)](?= +(\S\S+\s*$|[^\s.]+ ))|[-*](?= +["'[]))(?<!\d\.(?= +\d\.))/, ''],
  // grid =, and Row 3:
  [/^[^=:]{0,80}?[a-z\d\]"'>] {0,9}(:=|=|<-|:(?=[\s"'[{]))/i, ''],
  // vec![, and np.array(
  [/\b[a-z_][\w.:<>]{1,40}!?(?=\s?[([{])(?<!\b(on|off|true|false))/gi, ''],
  // "010\n" +
  [/(?<=["']) ?\+(?=\s*$)|^\s*\+(?= ?["'])/g, ''],
  [/\\n/g, '/'],
  // Cells that are empty strings, check boxes or radio buttons
  [/(?<=,) {0,9}(["']) ?\1(?= {0,9}([,\]]|$))|^[ []{0,9}(["']) ?\3(?=,)|\[ \]|\( \)/g, ' . '],
];

export function unwrap(text: string): string {
  return WRAPPINGS.reduce(
    (bare, [wrapping, instead]) =>
      bare.replace(wrapping, typeof instead === 'string' ? () => instead : instead),
    text,
  );
}
