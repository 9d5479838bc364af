// Filters and sorts the table of all claims, and keeps the choice in the URL.
(() => {
  const form = document.getElementById("cb-filter");
  const body = document.querySelector("#cb-claims tbody");
  const fold = (text) =>
    text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[\p{Pd}−]/gu, " ").replace(/[’‘ʼ]/g, "'").toLowerCase();
  const claims = [...body.rows].map((row) => ({
    row,
    ...row.dataset,
    title: row.querySelector("a").textContent,
    tags: row.dataset.tags.split("\n"),
    parts: row.dataset.parts.split(" "),
    text: fold([row.textContent, row.dataset.text, row.dataset.tags, row.dataset.erratum].join(" ")),
  }));
  const gravity = ["failing", "vacuous", "error", "refuted", "ambiguous", "illustrated", "unchecked", "holds"];
  const alphabet = new Intl.Collator(undefined, { numeric: true });
  const orders = {
    title: (a, b) => alphabet.compare(a.title, b.title),
    class: (a, b) => alphabet.compare(a.class, b.class),
    status: (a, b) => gravity.indexOf(a.status) - gravity.indexOf(b.status),
  };
  let sortedBy = "";

  function show() {
    const chosen = Object.fromEntries(new FormData(form));
    const { rest, references } = claimbookQuery(chosen.text);
    const words = fold(rest).split(/[\s,;]+/);
    // A lone letter is a symbol, as in "R − G", and not a part of a word.
    const isLetter = (word) => /^\p{L}$/u.test(word);
    const symbols = words.filter(isLetter).map((letter) => new RegExp(`(?<!\\p{L})${letter}(?!\\p{L})`, "u"));
    let shown = 0;
    for (const claim of claims) {
      const fits =
        ["status", "evidence", "erratum", "class", "source"].every((name) => !chosen[name] || claim[name] === chosen[name]) &&
        (!chosen.tag || claim.tags.includes(chosen.tag)) &&
        references.every((any) => any.some((part) => claim.parts.includes(part))) &&
        words.every((word) => claim.text.includes(word)) &&
        symbols.every((symbol) => symbol.test(claim.text));
      claim.row.hidden = !fits;
      shown += fits;
    }
    if (chosen.sort !== sortedBy) {
      sortedBy = chosen.sort;
      body.replaceChildren();
      for (const claim of sortedBy ? [...claims].sort(orders[sortedBy]) : claims) body.append(claim.row);
    }
    const all = `${claims.length.toLocaleString("en")} claim${claims.length === 1 ? "" : "s"}`;
    document.getElementById("cb-shown").textContent =
      shown === claims.length ? all : `${shown.toLocaleString("en")} of ${all}`;
    const address = new URL(location);
    address.search = new URLSearchParams(Object.entries(chosen).filter(([, value]) => value));
    history.replaceState(null, "", address);
  }

  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = form.elements.namedItem(name);
    if (!field) continue;
    // A link to a tag that has since gone must show no claims, not all of them.
    if (field.options && name !== "sort" && ![...field.options].some((option) => option.value === value)) {
      field.add(new Option(value, value));
    }
    field.value = value;
  }
  form.elements.sort.value ||= "";
  form.addEventListener("input", show);
  // The fields are emptied only after this event.
  form.addEventListener("reset", () => setTimeout(show));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.hidden = false;
  show();
})();
