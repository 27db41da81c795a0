"use strict";
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const search = document.querySelector("input[type=search]");
const searched = () => search.value.toLowerCase().split(/\s+/).filter(Boolean);

async function copy(button) {
  const code = button.previousElementSibling;
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = "Copied";
  } catch {
    // A page that is served without TLS has no clipboard.
    getSelection().selectAllChildren(code);
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

function openEntries(button) {
  const [dialog, row] = [document.querySelector("dialog"), button.closest("tr")];
  const entries = row.querySelector("template").content.children;
  dialog.querySelector("h2").textContent = row.cells[0].textContent;
  dialog.querySelector("div").replaceChildren(...button.dataset.opens.split(" ").map((at) => entries[at].cloneNode(true)));
  dialog.showModal();
}

// A grid lays out only some of its rows. The rest are kept as the escaped markup that they came as.
function setUpGrid(grid) {
  const [body, more] = [grid.querySelector("tbody"), grid.querySelector(".more")];
  const first = [...body.rows];
  const decoded = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  const read = () => {
    const waiting = grid.querySelector("script").textContent.split("</tr>").slice(0, -1);
    return [
      ...first.map((row) => [row.dataset.words, row.outerHTML]),
      ...waiting.map((markup) => [decoded(markup.split('"', 2)[1]), markup + "</tr>"]),
    ].map(([words, markup]) => ({ words: words.toLowerCase(), markup }));
  };
  let rows;
  const extend = (count) => {
    const words = searched();
    const matching = (rows ??= read()).filter((row) => words.every((word) => row.words.includes(word)));
    const next = matching.slice(body.rows.length, body.rows.length + count);
    body.insertAdjacentHTML("beforeend", next.map((row) => row.markup).join(""));
    grid.querySelector("output").value = `${body.rows.length} of ${matching.length} rows`;
    more.hidden = body.rows.length === matching.length;
  };
  more.addEventListener("click", () => extend(5 * first.length));
  search.addEventListener("input", () => {
    body.replaceChildren();
    extend(first.length);
  });
}

function setUpList(filters) {
  const selects = all("select", filters);
  const wordsOf = (item) => all("h3, .names, :scope > a, :scope > span", item).map((part) => part.textContent);
  const items = all(".item").map((element) => ({ element, words: wordsOf(element).join(" ").toLowerCase() }));
  const sections = all(".section").map((element) => ({ element, opensAtFirst: element.open }));
  const narrow = () => {
    const [wanted, chosen] = [searched(), selects.filter((select) => select.value)];
    const isNarrowed = wanted.length + chosen.length > 0;
    for (const { element, words } of items) {
      const isChosen = chosen.every(({ name, value }) => element.dataset[name].split(" ").includes(value));
      element.hidden = !(isChosen && wanted.every((word) => words.includes(word)));
    }
    for (const { element, opensAtFirst } of sections) {
      const count = all(".item:not([hidden])", element).length;
      element.querySelector(".count").textContent = count;
      element.hidden = count === 0;
      element.open = opensAtFirst || wanted.length > 0 || chosen.some(({ name }) => name === "kind");
    }
    all(".unfiltered").forEach((element) => (element.hidden = isNarrowed));
    const count = items.filter(({ element }) => !element.hidden).length;
    filters.querySelector("output").value = `${count} of ${items.length} ${filters.dataset.noun}`;
  };
  // A link may lead to a change that is folded or filtered away.
  const reveal = () => {
    const target = document.getElementById(location.hash.slice(1));
    if (!target) return;
    if (target.closest("[hidden]")) {
      [search, ...selects].forEach((control) => (control.value = ""));
      narrow();
    }
    target.closest(".section").open = true;
    target.scrollIntoView();
  };
  search.value ||= new URLSearchParams(location.search).get("q") ?? "";
  filters.addEventListener("input", narrow);
  addEventListener("hashchange", reveal);
  // Going back restores the controls after this script has run.
  addEventListener("pageshow", () => (narrow(), reveal()));
  narrow();
}

all(".grid").forEach(setUpGrid);
all(".filters[data-noun]").forEach(setUpList);
document.addEventListener("click", ({ target }) => {
  if (target.matches(".copy")) copy(target);
  if (target.dataset.opens) openEntries(target);
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || !search || event.target.matches("input, select")) return;
  event.preventDefault();
  search.focus();
});
