// Small aids for the keyboard, for touch and for narrow screens. Every page can be read without them.
(() => {
  // The theme makes a skip link only from a page's Markdown headings, and a generated page has none.
  function addSkipLink() {
    const place = document.querySelector("[data-md-component=skip]");
    const heading = document.querySelector("article h1");
    if (!place || !heading || place.querySelector("a")) return;
    heading.id ||= "content";
    const link = Object.assign(document.createElement("a"), { className: "md-skip", textContent: "Skip to content" });
    link.href = `${location.pathname}${location.search}#${heading.id}`;
    link.addEventListener("click", (event) => {
      event.preventDefault();
      heading.tabIndex = -1;
      heading.focus();
    });
    place.append(link);
  }

  // The theme's menu button is a label for a hidden checkbox, which no key can reach.
  function openMenuByKeyboard() {
    const button = document.querySelector('.md-header label[for="__drawer"]');
    const drawer = document.getElementById("__drawer");
    const menu = document.querySelector(".md-sidebar--primary");
    if (!button || !drawer || !menu) return;
    Object.assign(button, { tabIndex: 0, role: "button", ariaLabel: "Menu", ariaExpanded: "false" });
    drawer.addEventListener("change", () => (button.ariaExpanded = String(drawer.checked)));
    button.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation(); // or the theme would click it a second time
      drawer.click();
      if (drawer.checked) menu.querySelector("a.md-nav__link--active, a.md-nav__link")?.focus({ preventScroll: true });
    });
    menu.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !drawer.checked) return;
      drawer.click();
      button.focus();
    });
  }

  // Browsers do not break a formula. This groups its terms, outside brackets, so that the stylesheet can wrap them.
  function allowBreaks(formula) {
    const terms = [[]];
    let depth = 0;
    for (const child of formula.querySelector("mrow").children) {
      const sign = child.localName === "mo" ? child.textContent : "";
      const previous = terms.at(-1).at(-1);
      if (/^[([{⟨]$/.test(sign)) depth += 1;
      if (/^[)\]}⟩]$/.test(sign)) depth -= 1;
      const followsValue = previous && (previous.localName !== "mo" || /^[)\]}⟩|]$/.test(previous.textContent));
      if (depth === 0 && followsValue && /^[=≈≡≠≤≥<>∝→⇒⟹+−]$/.test(sign)) {
        child.setAttribute("form", "infix");
        terms.push([]);
      }
      terms.at(-1).push(child);
      if (depth === 0 && child.localName === "mspace" && parseFloat(child.getAttribute("width")) >= 1) terms.push([]);
    }
    const rows = terms.map((term) => {
      const row = document.createElementNS(formula.namespaceURI, "mrow");
      row.append(...term);
      return row;
    });
    formula.replaceChildren(...rows);
    formula.classList.add("cb-wrapped");
  }

  function fitFormulas() {
    const isCut = (formula) => formula.scrollWidth > formula.clientWidth + 2;
    const formulas = [...document.querySelectorAll("article math:has(> semantics, > mrow):not(.cb-list math)")];
    formulas.filter((formula) => isCut(formula) && !formula.matches(".cb-wrapped")).forEach(allowBreaks);
    const stillCut = new Set(formulas.filter(isCut));
    for (const formula of formulas) {
      const cue = formula.nextElementSibling?.matches(".cb-cut") ? formula.nextElementSibling : null;
      if (!stillCut.has(formula)) cue?.remove();
      else if (!cue) {
        formula.tabIndex = 0;
        formula.insertAdjacentHTML("afterend", '<small class="cb-cut">The formula goes on: scroll it sideways →</small>');
      }
    }
  }

  // A finger cannot hover, so its first tap on a box picks out the arrows, and its second follows the link.
  function pickArrowsByTouch(graph) {
    let isTouch = false;
    graph.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
    graph.addEventListener("click", (event) => {
      const box = event.target.closest("a");
      if (!isTouch || box?.matches(".cb-picked")) return;
      event.preventDefault();
      graph.querySelector(".cb-picked")?.classList.remove("cb-picked");
      box?.classList.add("cb-picked");
    });
  }

  addSkipLink();
  openMenuByKeyboard();
  document.querySelectorAll(".cb-graph").forEach(pickArrowsByTouch);
  fitFormulas();
  document.fonts.addEventListener("loadingdone", fitFormulas);
  addEventListener("resize", fitFormulas);
  document.addEventListener("toggle", fitFormulas, true);
})();
