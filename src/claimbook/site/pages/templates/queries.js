// Reads the equations, tables and sections in a query, as locators.py reads them in a record.
(() => {
  if (window.claimbookQuery) return; // the list loads this early, so that it never shows unfiltered
  const kinds = Object.entries({{ locators.KINDS|tojson }});
  const reference = new RegExp({{ locators.REFERENCE|tojson }}, "g");
  const range = new RegExp({{ locators.RANGE|tojson }}, "g");
  const bare = new RegExp({{ locators.BARE|tojson }}, "g");

  function between(first, last) {
    const stem = first.replace(/\d+$/, "");
    const start = Number(first.slice(stem.length));
    const length = Number(last.startsWith(stem) ? last.slice(stem.length) : last) - start + 1;
    if (length > 1 && length <= {{ locators.LONGEST_RANGE }}) return Array.from({ length }, (_, step) => stem + (start + step));
    return first === last ? [first] : [first, last];
  }

  // Gives the query's other words, and for each reference the words of which a match needs one.
  window.claimbookQuery = (query) => {
    const references = [];
    const rest = query.toLowerCase().replace(bare, "eq ").replace(reference, (...found) => {
      const { kind, numbers } = found.at(-1);
      const [name] = kinds.find(([, pattern]) => new RegExp(`^(?:${pattern})\\.`).test(`${kind}.`));
      const all = [...numbers.matchAll(range)].flatMap(([, first, last]) => between(first, last ?? first));
      references.push(all.map((number) => name.toLowerCase() + number));
      return " ";
    });
    return { rest, references };
  };

  // Material has no hook for a query, so it is changed on its way to the search worker. In Lunr's syntax
  // "+" requires a word, and both "+" and "^1" keep eq4 from matching eq47.
  const QUERY = 2;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...options) {
    if (message?.type !== QUERY || typeof message.data !== "string") return post.call(this, message, ...options);
    const { rest, references } = claimbookQuery(message.data);
    const words = references.flatMap((any) => (any.length === 1 ? `+${any[0]}` : any.map((word) => `${word}^1`)));
    // A lone letter is a symbol, as in "R − G", and not the start of a word.
    const others = rest.replace(/(?<!\S)\p{L}(?!\S)/gu, "$&^1");
    return post.call(this, { ...message, data: [others, ...words].join(" ") }, ...options);
  };
})();
