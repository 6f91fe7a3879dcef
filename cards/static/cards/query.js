/** Edits the text of a query for the filter controls. What a query means is the server's to say. */

const TOKEN = /-?\(|\)|(?:[A-Za-z_-]+\s*(?::?[<>!]?=|:?[<>]|:)\s*)?(?:"(?:[^"\\]|\\.)*"?|[^\s()"]+)/g;
const TERM = /^([a-z_-]+)\s*(:?[<>]?=|:?[<>]|:)\s*(.+)$/is;

/**
 * @typedef {object} Term
 * @property {string} key In lower case, as is the value.
 * @property {string} operator ":" for equality.
 * @property {string} value
 * @property {number} start
 * @property {number} end
 */

/**
 * The terms that every result must meet: not negated, bracketed or beside an `or`.
 * @param {string} query
 * @returns {Term[]}
 */
export function termsOf(query) {
  const tokens = outerTokens(query);
  if (tokens.some(isOr)) return [];
  return tokens.flatMap(({ 0: text, index: start = 0 }) => {
    const [, key, operator, value] = text.toLowerCase().match(TERM) ?? [];
    if (!key || key.startsWith("-")) return [];
    return {
      key,
      operator: operator.replace(/^:?=?$/, "").replace(":", "") || ":",
      value: value.startsWith('"') ? value.replace(/^"|"$/g, "").replace(/\\(.)/g, "$1") : value,
      start,
      end: start + text.length,
    };
  });
}

/**
 * The query with the terms that `isReplaced` picks taken out, and `term` at its end.
 * @param {string} query
 * @param {(term: Term) => boolean} isReplaced
 * @param {string} term May be empty.
 */
export function withTerm(query, isReplaced, term) {
  let rest = query;
  for (const { start, end } of termsOf(query).filter(isReplaced).reverse()) {
    rest = `${rest.slice(0, start).trimEnd()} ${rest.slice(end).trimStart()}`;
  }
  rest = rest.trim();
  if (term && outerTokens(rest).some(isOr)) rest = `(${rest})`;
  return `${rest} ${term}`.trim();
}

/**
 * @param {string} key
 * @param {string} operator
 * @param {string} value Nothing gives no term.
 */
export function writeTerm(key, operator, value) {
  if (!value) return "";
  return key + operator + (/[\s()",]/.test(value) ? `"${value.replace(/["\\]/g, "\\$&")}"` : value);
}

/** @param {string} query */
function outerTokens(query) {
  let depth = 0;
  return [...query.replace(/[“”„]/g, '"').matchAll(TOKEN)].filter(([text]) => {
    if (/^-?\($/.test(text)) depth += 1;
    else if (text === ")") depth -= 1;
    else return depth === 0;
    return false;
  });
}

/** @param {RegExpMatchArray} token */
function isOr([text]) {
  return text.toLowerCase() === "or";
}
