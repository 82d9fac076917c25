/** Marks at the start of a line that cannot be cells. Those that can, such as #, are judged with their board. */
const LEADER = /^ *(\/\/[/!]?|<!--|\*\/\s*$|(>+ ?)+|rem\b|(--|;;+|%+)(?= +\S))/i;
/** The end of an HTML comment, a forum's code tags, and a fence that touches a row. */
const MARKUP = /-->\s{0,9}$|\[\/?code\]|^```(?=[^a-z\s`])|(?<=[^`\s])```$/gi;
/** MATLAB's continuation, and NumPy's reshape. */
const CODE_AFTER = /(?<=[;,] )\.\.\.$|\.reshape\({1,2}[\d, ]{1,20}\){1,2}/;
/** A remark after two slashes, but not those of a URL, or after an arrow. */
const REMARK = /(?<=[\w,;\])}"']|\S {1,40})(\/\/|<-+ ).*$/;
const INLINE = /(?<=\S {0,40})\/\* .{0,200}?(\*\/|$)/;
/** A remark after a mark that could be a cell, known by the words that follow it. */
const HASHED = /(?<=[\d,;\])}"'] {1,40}|[^\s#] {2,40})(#|--|%) ?(?=[a-z]{3}|[a-z]+ |r\d|\d{1,4}\s*$).*$/i;

/** Lines without the marks that make them comments, and without the comments that follow their cells. */
export function uncomment(lines: readonly string[]): string[] {
  /** Inside a block comment, the column under its opening star. */
  let stars: number | undefined;
  return lines.map((line) => {
    const trimmed = line.trimStart();
    const indent = line.length - trimmed.length;
    const opens = /^\/\*[*!]?(\s|$)/.test(trimmed);
    const starred = opens || (indent === stars && trimmed.startsWith('*'));
    stars = !starred || trimmed.includes('*/') ? undefined : opens ? indent + 1 : stars;
    const bare = starred ? trimmed.replace(/^(\/\*[*!]?|\*(?!\/))/, '').replace(/\*\/\s*$/, '') : line;
    return [LEADER, MARKUP, CODE_AFTER, INLINE, REMARK, HASHED].reduce(
      (text, mark) => text.replace(mark, ''),
      bare,
    );
  });
}

/** Which lines are wholly comments. In an array, such a row is switched off. */
export function commentedOut(lines: readonly string[]): boolean[] {
  let inside = false;
  return lines.map((line) => {
    const text = line.trim();
    if (!inside && !text.startsWith('/*')) return /^(\/\/|--|%|#[ [{])/.test(text);
    const end = text.indexOf('*/');
    inside = end < 0;
    return inside || end === text.length - 2;
  });
}
